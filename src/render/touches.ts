import { distance, nearest, type Circle, type Point } from '../core/geometry';
import type { BoardScene } from './board-scene';
import type { BoardControl } from './contract';
import { sparkle } from './effects';
import type { Piece } from './piece';

/** In CSS pixels: how far from a small piece's middle a touch still finds it, and how far a tap may slip. */
const REACH = 36;
const SLIP = 14;
const FARTHEST_SLIP = 28;
const DOUBLE_TAP_MS = 400;
/** A walk catches up with a quick finger at a pace that can still be counted. */
const STEP_MS = 160;

type Pointer = Phaser.Input.Pointer;

interface Gesture {
  /** The control as she saw it when her finger came down. */
  readonly control: BoardControl | null;
  readonly piece: Piece | undefined;
  /** The piece is one that is dropped on a control, and not one that is a control. */
  readonly isCarried: boolean;
  isDrag: boolean;
  /** Where the finger is, or was last. */
  point: Point;
  isStepping: boolean;
}

/** Turns taps, drags and flicks on a scene into presses of its controls. Each finger has a gesture of its own. */
export class Touches {
  private readonly gestures = new Map<Pointer, Gesture>();
  private lastPress = { x: 0, y: 0, time: -Infinity };

  constructor(private readonly scene: BoardScene) {
    const { input, box } = scene;
    // One zone for all pieces, since hit areas of a finger's size would overlap on a crowded board.
    scene.add
      .zone(0, 0, box.width, box.height)
      .setOrigin(0)
      .setDepth(-1)
      .setInteractive({
        hitArea: box,
        hitAreaCallback: (_: unknown, x: number, y: number) =>
          Boolean(this.controlAt({ x, y }) ?? this.pieceAt({ x, y }, [scene.carried?.(), ...scene.toys()])),
        useHandCursor: true,
      })
      .on('pointerdown', (pointer: Pointer) => this.begin(pointer));
    input.on('pointermove', (pointer: Pointer) => this.move(pointer));
    input.on('pointerup', (pointer: Pointer, over: unknown[]) => this.end(pointer, over.length > 0));
    // A mouse that leaves the canvas is not heard from again.
    input.on('gameout', () => input.mousePointer.isDown && this.end(input.mousePointer, true));
  }

  private worldPoint({ x, y }: Point): Point {
    return this.scene.cameras.main.getWorldPoint(x, y);
  }

  private get reach(): number {
    return (REACH * this.scene.pixelRatio) / this.scene.cameras.main.zoom;
  }

  private controlAt(point: Point): BoardControl | null {
    const spots = this.scene.allSpots();
    const placed = this.scene.controls.flatMap((control): [BoardControl, Circle][] => {
      const circle = spots[control.spot];
      return circle ? [[control, circle]] : [];
    });
    // A cap stands taller than its circle, and is touched anywhere.
    const pieces = placed.flatMap(([control]): [BoardControl, Circle][] => {
      const piece = this.scene.pieceOn?.(control.spot, point);
      return piece ? [[control, piece.home]] : [];
    });
    const [control] = nearest(point, [...placed, ...pieces], ([, circle]) => circle, this.reach) ?? [];
    return control ?? this.scene.controls.find(({ spot }) => spot === this.scene.spotAt?.(point)) ?? null;
  }

  private pieceAt(point: Point, pieces: readonly (Piece | undefined)[]): Piece | null {
    const shown = pieces.flatMap((piece) => (piece?.visible ? piece : []));
    return nearest(point, shown, ({ home }) => home, 0);
  }

  private begin(pointer: Pointer): void {
    const { scene } = this;
    const point = this.worldPoint(pointer);
    const control = this.controlAt(point);
    // A counting aid may lie over the piece.
    const isCarriable = scene.controls.length > 0 && !scene.picture.marks.aid;
    const carried = isCarriable ? this.pieceAt(point, [scene.carried?.()]) : null;
    const piece = carried ?? (control ? scene.pieceOn?.(control.spot, point) : undefined);
    const touched = piece ?? (control ? null : this.pieceAt(point, scene.toys()));
    if (touched) touched.poke();
    else scene.cue('tap');
    this.gestures.set(pointer, {
      control,
      piece,
      isCarried: carried !== null,
      isDrag: false,
      point,
      isStepping: false,
    });
  }

  private move(pointer: Pointer): void {
    const gesture = this.gestures.get(pointer);
    if (!gesture?.piece?.active) return;
    gesture.isDrag ||= pointer.getDistance() > SLIP * this.scene.pixelRatio;
    if (!gesture.isDrag) return;
    gesture.point = this.worldPoint(pointer);
    gesture.piece.dragTo(gesture.point);
    if (gesture.isCarried && !gesture.isStepping) void this.stepAfter(gesture);
  }

  private async stepAfter(gesture: Gesture): Promise<void> {
    const { scene } = this;
    gesture.isStepping = true;
    for (let last: string | undefined; ;) {
      const spot = scene.stepTowards?.(gesture.point);
      const step = scene.controls.find((control) => control.isStep && control.spot === spot);
      if (!step || spot === last) break;
      last = spot;
      step.press();
      await scene.wait(STEP_MS);
    }
    gesture.isStepping = false;
  }

  private end(pointer: Pointer, isOnPiece: boolean): void {
    const { scene } = this;
    const gesture = this.gestures.get(pointer);
    const point = this.worldPoint(pointer);
    const slip = distance({ x: pointer.downX, y: pointer.downY }, pointer) / scene.pixelRatio;
    this.gestures.delete(pointer);
    if (gesture?.isDrag && gesture.piece?.active) gesture.piece.release();
    if (pointer.wasCanceled) return;

    if (!gesture) {
      if (isOnPiece || slip > SLIP) return;
      scene.cue('twinkle');
      void sparkle(scene, { ...point, radius: this.reach }, 5);
    } else if (gesture.isDrag && gesture.isCarried) {
      const target = this.controlAt(point);
      if (target && !target.isStep && target.spot !== gesture.control?.spot) target.press();
    } else if (gesture.isCarried) {
      // A tap on the carried piece is a hop in a walk, and no answer otherwise.
      if (!this.isRepeat(pointer)) scene.controls.find(({ isStep }) => isStep)?.press();
    } else if (gesture.control && (gesture.isDrag || slip <= FARTHEST_SLIP) && !this.isRepeat(pointer)) {
      if (gesture.isDrag && gesture.piece && scene.isCarriedOff?.(gesture.piece, point) === false) return;
      if (gesture.isDrag) scene.dropped?.(gesture.control.spot, point);
      gesture.control.press();
    }
  }

  /** The second half of a double tap must not press what the first has put under the finger. */
  private isRepeat(pointer: Pointer): boolean {
    const time = pointer.event.timeStamp;
    const isNear = distance(pointer, this.lastPress) < SLIP * this.scene.pixelRatio;
    if (isNear && time - this.lastPress.time < DOUBLE_TAP_MS) return true;
    this.lastPress = { x: pointer.x, y: pointer.y, time };
    return false;
  }
}
