import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openTheatre } from '../../src/render/theatre';

/** A theatre with one sprite, on a screen that never draws a frame, as in a hidden tab. */
function hiddenTheatre() {
  const steps = new Set();
  const cues = [];
  const cap = { key: 'cap', x: 0, y: 0 };
  const screen = {
    eachFrame(step) {
      steps.add(step);
      return () => steps.delete(step);
    },
  };
  const cast = { get: (key) => (key === cap.key ? cap : undefined), set: (_, change) => Object.assign(cap, change) };
  return { cap, steps, cues, theatre: openTheatre(screen, cast, { width: 100, height: 100 }, (cue) => cues.push(cue)) };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a motion reaches its end and lets the loop sleep, even if no frame is ever drawn', async () => {
  const { theatre, cap, steps } = hiddenTheatre();
  const moving = theatre.move('cap', { x: 40 }, { ms: 200 });
  expect(steps.size).toBe(1);
  await vi.runAllTimersAsync();
  await moving;
  expect(cap.x).toBe(40);
  expect(steps.size).toBe(0);
});

test('a script that is cut short runs out at once, moving and sounding nothing more', async () => {
  const { theatre, cap, steps, cues } = hiddenTheatre();
  const script = (async () => {
    await theatre.move('cap', { x: 40 }, { ms: 200 });
    theatre.cue('hop');
    theatre.set('cap', { y: 5 });
    await theatre.move('cap', { x: 80 }, { ms: 200 });
  })();
  theatre.close();
  await script;
  expect(cap).toMatchObject({ x: 0, y: 0 });
  expect([cues.length, steps.size, vi.getTimerCount()]).toEqual([0, 0, 0]);
});

test('a calm theatre moves things at every other frame of sixty, and still reaches the end', async () => {
  const { theatre, steps } = hiddenTheatre();
  const frame = vi.fn();
  theatre.calm();
  const moving = theatre.animate(1000, frame);
  for (let count = 1; count <= 61; count++) {
    vi.advanceTimersByTime(1000 / 60);
    steps.forEach((step) => step(1 + (count * 1000) / 60));
  }
  await vi.runAllTimersAsync();
  await moving;
  expect(frame.mock.calls.length).toBeGreaterThanOrEqual(30);
  expect(frame.mock.calls.length).toBeLessThanOrEqual(33);
  expect(frame).toHaveBeenLastCalledWith(1);
});
