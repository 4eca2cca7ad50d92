import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { sleepWhenStill } from '../../src/render/game';

vi.mock('phaser', () => ({}));

function runningGame() {
  const loop = { running: true, sleep: () => (loop.running = false) };
  const events = new EventEmitter();
  const scene = { isMoving: false };
  const wake = sleepWhenStill(
    { events, loop },
    () => scene,
    () => undefined,
  );
  /** A frame, with whether anything moves as it begins and as it ends. */
  function frame(atStart, atEnd) {
    scene.isMoving = atStart;
    events.emit('prestep');
    scene.isMoving = atEnd;
    events.emit('postrender');
  }
  return { loop, wake, frame };
}

test('the loop sleeps after the first frame in which nothing has moved', () => {
  const { loop, frame } = runningGame();
  frame(false, true);
  frame(true, true);
  frame(true, false);
  expect(loop.running).toBe(true);
  frame(false, false);
  expect(loop.running).toBe(false);
});

test('a touch just before a tween’s last frame does not put the loop to sleep before the next tween can start', () => {
  const { loop, wake, frame } = runningGame();
  frame(true, true);
  wake();
  frame(true, false);
  expect(loop.running).toBe(true);
});

test('nor do pauses so short, on a device so slow, that each is over in its first frame', () => {
  const { loop, frame } = runningGame();
  for (let pause = 0; pause < 3; pause++) {
    frame(true, false);
    expect(loop.running).toBe(true);
  }
});
