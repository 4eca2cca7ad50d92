import { contains, type Area, type Point } from '../../core/geometry';
import type { BoardScene } from '../../render/board-scene';

interface Follower {
  /** Also told where it first comes down. */
  move(point: Point): void;
  /** The gesture that it has made, if any. */
  end(point: Point): readonly number[] | null;
}

/** Gives an area of the board over to one finger at a time, for as long as the open question takes a gesture. */
export function followFinger(scene: BoardScene, area: Area, follower: Follower): void {
  const control = () => scene.controls.find(({ spot }) => spot === 'gesture');
  const pointOf = ({ x, y }: Point): Point => scene.cameras.main.getWorldPoint(x, y);
  let finger: Phaser.Input.Pointer | null = null;

  function end(pointer: Phaser.Input.Pointer): void {
    if (pointer !== finger) return;
    finger = null;
    const gesture = follower.end(pointOf(pointer));
    if (gesture && !pointer.wasCanceled) control()?.press(gesture);
  }

  scene.add
    .zone(0, 0, scene.box.width, scene.box.height)
    .setOrigin(0)
    .setInteractive({
      hitArea: area,
      hitAreaCallback: (_: unknown, x: number, y: number) => control() !== undefined && contains(area, { x, y }),
    })
    .on('pointerdown', (pointer: Phaser.Input.Pointer) => {
      if (finger?.isDown && finger !== pointer) return;
      finger = pointer;
      follower.move(pointOf(pointer));
    });
  scene.input.on(
    'pointermove',
    (pointer: Phaser.Input.Pointer) => pointer === finger && follower.move(pointOf(pointer)),
  );
  scene.input.on('pointerup', end).on('pointerupoutside', end);
  // A mouse that leaves the canvas is not heard from again.
  scene.input.on('gameout', () => end(scene.input.mousePointer));
}
