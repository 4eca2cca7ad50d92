const DOUBLE_TAP_MILLISECONDS = 400;
const SAME_PLACE_PIXELS = 20;

/**
 * A new button often appears under the finger that pressed the last one. A double tap, a click that a browser adds
 * after a touch, or a key held down must not press it too, or one child lifts the next one's curtain.
 */
export function guardTaps(): void {
  let last = { time: -Infinity, x: 0, y: 0 };
  let touchedAt = -Infinity;
  const isOnward = (event: Event) => event.target instanceof Element && event.target.closest('[data-play]') !== null;

  const noteTouch = ({ timeStamp }: Event) => (touchedAt = timeStamp);
  addEventListener('pointerup', (event) => event.pointerType !== 'mouse' && noteTouch(event), true);
  addEventListener('touchend', noteTouch, { capture: true, passive: true });
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && isOnward(event) && event.preventDefault(),
    true,
  );
  addEventListener(
    'click',
    (event) => {
      const { clientX: x, clientY: y, detail } = event;
      // A click that we made of a touch counts from the touch, however long a busy page took to get to it.
      const time = !event.isTrusted && detail === 1 ? touchedAt : event.timeStamp;
      const isByTouch = time - touchedAt < DOUBLE_TAP_MILLISECONDS;
      const isRepeat =
        time - last.time < DOUBLE_TAP_MILLISECONDS && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PIXELS;
      if (isRepeat && (detail > 1 || isByTouch) && isOnward(event)) event.stopPropagation();
      else last = { time, x, y };
    },
    true,
  );
}
