import type { Circle, Spots } from '../core/geometry';
import type { Spot } from '../learning/display';
import type { BoardScene } from './board-scene';
import { Piece } from './piece';

/** One drawing, laid on each of a changing set of spots: the rings of the lit ones, say. */
export class Highlights {
  private readonly shown = new Map<Spot, Piece>();

  /** `size` is the drawing's width in widths of a spot. */
  constructor(
    private readonly scene: BoardScene,
    private readonly frame: string,
    private readonly depth: number,
    private readonly size = 1,
  ) {}

  /** A spot that is not among `spots` is left out. */
  show(wanted: readonly (Spot | undefined)[], spots: Spots): void {
    for (const [spot, piece] of this.shown)
      if (!wanted.includes(spot) || !spots[spot]) {
        piece.destroy();
        this.shown.delete(spot);
      }
    for (const spot of wanted) {
      const circle = spot === undefined ? undefined : spots[spot];
      if (spot !== undefined && circle) void (this.shown.get(spot) ?? this.add(spot, circle)).goTo(circle);
    }
  }

  private add(spot: Spot, circle: Circle): Piece {
    const piece = new Piece(this.scene).setLayer(this.depth).place(circle);
    piece.addArt(this.frame, 0, 0, 100 * this.size);
    void piece.pulse(0.14, 2);
    this.shown.set(spot, piece);
    return piece;
  }
}
