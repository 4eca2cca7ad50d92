import type { BoardScene } from '../../render/board-scene';
import { Piece } from '../../render/piece';
import { unitOf } from '../layout';

/** How long a new thing is shown off before the next present comes. */
export const UNWRAP_MS = 1300;

/** Presents come one at a time, in the middle of the garden. */
export class PresentPiece extends Piece {
  private waiting = 0;

  constructor(scene: BoardScene, open: () => void) {
    super(scene, 44);
    const { box } = scene;
    this.addArt('rays', 0, 4, 190);
    this.addArt('present');
    this.setLayer(2000).place({ x: box.width * 0.52, y: box.height * 0.44, radius: unitOf(box) * 11 });
    this.setInteractive({
      hitArea: {},
      hitAreaCallback: (_: unknown, x: number, y: number) => Math.hypot(x, y) < 64,
      useHandCursor: true,
    });
    this.on('pointerdown', () => this.figure.scale > 0.5 && open());
  }

  offer(count: number): void {
    const delay = this.waiting > count ? UNWRAP_MS + 500 : 500;
    if (count > 0 && count !== this.waiting) void this.arrive(delay);
    this.waiting = count;
    this.setVisible(count > 0);
  }

  private async arrive(delay: number): Promise<void> {
    await this.popIn(delay);
    // It is smaller if the next present has cut in.
    if (this.figure.scale === 1) await this.bounce(22, 2);
  }
}
