const FARTHEST_SLIP_PIXELS = 24;
/** A finger that stays down longer than this while another taps was only resting. */
const LONGEST_CROWDED_MILLISECONDS = 1000;

interface Finger {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  isCrowded: boolean;
}

/**
 * A browser makes no click of a tap that is slow, slips a little, or comes while another finger rests on the glass.
 * A small child's taps are all three, so on her screens the click is made here.
 */
export function acceptFingerTaps(): void {
  const fingers = new Map<number, Finger>();

  function onStart({ changedTouches, touches, timeStamp }: TouchEvent): void {
    for (const { identifier, screenX, screenY } of Array.from(changedTouches))
      fingers.set(identifier, { time: timeStamp, x: screenX, y: screenY, isCrowded: false });
    const down = Array.from(touches, ({ identifier }) => identifier);
    for (const [id, finger] of fingers) {
      if (down.includes(id)) finger.isCrowded ||= down.length > 1;
      else fingers.delete(id);
    }
  }

  function onEnd(event: TouchEvent): void {
    for (const { identifier, target, clientX, clientY, screenX, screenY } of Array.from(event.changedTouches)) {
      const finger = fingers.get(identifier);
      const button = target instanceof Element ? target.closest('.screen button:not(:disabled)') : null;
      // A touch that cannot be cancelled has become a scroll.
      if (!finger || !button || !(event.cancelable || finger.isCrowded)) continue;
      if (Math.hypot(screenX - finger.x, screenY - finger.y) > FARTHEST_SLIP_PIXELS) continue;
      if (finger.isCrowded && event.timeStamp - finger.time > LONGEST_CROWDED_MILLISECONDS) continue;
      if (event.cancelable) event.preventDefault();
      button.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, clientX, clientY, detail: 1 }));
      // Another finger that lifts at the same instant was aimed at a screen that is now gone.
      return;
    }
  }

  addEventListener('touchstart', onStart, { capture: true, passive: true });
  addEventListener('touchend', onEnd, { capture: true, passive: false });
}
