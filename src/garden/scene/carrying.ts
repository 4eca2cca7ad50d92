import type { Point } from '../../core/geometry';
import type { BoardScene } from '../../render/board-scene';
import type { ThingPiece } from './thing-piece';

/** In CSS pixels: how far a tap may slip. */
const SLIP = 12;
/** `Piece.dragTo` draws a piece this much larger, and this many radii above the point. */
const [SWELL, LIFT] = [1.2, 0.4];

type Pointer = Phaser.Input.Pointer;

interface Hands {
  /** Returns the pieces that go along with it. */
  lift(piece: ThingPiece): ThingPiece[];
  tap(piece: ThingPiece): void;
  drop(piece: ThingPiece, point: Point): void;
}

interface Grip {
  readonly piece: ThingPiece;
  /** Where the finger came down. */
  readonly from: Point;
  /** Empty until the finger has moved. */
  carried: ThingPiece[];
}

/** Lets each finger tap or carry the topmost thing under it. Returns what makes a piece take part. */
export function listenForCarrying(scene: BoardScene, hands: Hands): (piece: ThingPiece) => void {
  const { input } = scene;
  const grips = new Map<Pointer, Grip>();
  const pointOf = ({ x, y }: Pointer): Point => scene.cameras.main.getWorldPoint(x, y);

  function move(pointer: Pointer): void {
    const grip = grips.get(pointer);
    if (!grip) return;
    const { piece, from } = grip;
    if (grip.carried.length === 0 && pointer.getDistance() > SLIP * scene.pixelRatio)
      grip.carried = [piece, ...hands.lift(piece)];
    const { x, y } = pointOf(pointer);
    for (const each of grip.carried) {
      const { home } = each;
      each.lift();
      each.dragTo({ x: x + (home.x - from.x) * SWELL, y: y + (home.y - from.y) * SWELL + home.radius * LIFT });
    }
  }

  function end(pointer: Pointer): void {
    const grip = grips.get(pointer);
    grips.delete(pointer);
    if (!grip) return;
    const { piece, carried } = grip;
    const point = { x: piece.x, y: piece.y };
    for (const each of carried) each.release();
    if (carried.length > 0) hands.drop(piece, point);
    else hands.tap(piece);
  }

  input.on('pointermove', move).on('pointerup', end);
  // A mouse that leaves the canvas is not heard from again.
  input.on('gameout', () => end(input.mousePointer));

  return (piece) =>
    piece.on('pointerdown', (pointer: Pointer) => {
      if ([...grips.values()].some((grip) => grip.piece === piece || grip.carried.includes(piece))) return;
      grips.set(pointer, { piece, from: pointOf(pointer), carried: [] });
      void piece.squash(0.1);
    });
}
