import type { BoardScene } from './board-scene';

/** A browser follows a touch that nobody took with a mouse click, within this long. */
const EMULATED_CLICK_MS = 700;

/** Wakes the loop for a touch, and takes the touch from the page only when it starts on a piece. */
export function listenForTouches({ game, input }: BoardScene, wake: () => void): void {
  const { canvas } = game;
  let touchedAt = -Infinity;
  const before = { capture: true, passive: true };

  // The board may have moved on the page since Phaser last measured it.
  canvas.addEventListener('pointerdown', () => game.scale.updateBounds(), before);
  for (const type of ['pointerdown', 'pointerup', 'touchstart', 'touchend'])
    canvas.addEventListener(type, wake, before);
  for (const type of ['mousemove', 'touchmove', 'mouseout'])
    canvas.addEventListener(type, () => game.input.pointers.some(({ isDown }) => isDown) && wake(), before);

  // Phaser passes over an event that is already prevented, so this listener comes after its own.
  canvas.addEventListener(
    'touchstart',
    (event) => {
      const fingers = game.input.pointers.filter((pointer) => pointer.event === event);
      if (event.cancelable && fingers.some((finger) => input.hitTestPointer(finger).length > 0)) event.preventDefault();
    },
    { passive: false },
  );
  canvas.addEventListener('touchend', ({ timeStamp }) => (touchedAt = timeStamp), before);
  for (const type of ['mousedown', 'mouseup'])
    canvas.addEventListener(
      type,
      (event) => event.timeStamp - touchedAt < EMULATED_CLICK_MS && event.preventDefault(),
      true,
    );
}

/** While a board is still, `data-spots` on its canvas says where its spots are, in CSS pixels: x, y and radius. */
export function publishSpots(scene: BoardScene): void {
  const { canvas } = scene.game;
  const { midPoint, zoom, width, height } = scene.cameras.main;
  const inPage = (pixels: number) => Math.round(pixels / scene.scale.displayScale.x);
  const spots = Object.entries(scene.allSpots()).map(([spot, { x, y, radius }]) => [
    spot,
    [width / 2 + (x - midPoint.x) * zoom, height / 2 + (y - midPoint.y) * zoom, radius * zoom].map(inPage),
  ]);
  canvas.dataset.spots = JSON.stringify(Object.fromEntries(spots));
}
