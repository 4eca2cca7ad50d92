import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { sleepWhenStill } from '../../src/render/game';

vi.mock('phaser', () => ({}));

test('a touch just before a tween’s last frame does not put the loop to sleep before the next tween can start', () => {
  const loop = { running: true, sleep: () => (loop.running = false) };
  const events = new EventEmitter();
  const scene = { isMoving: true };
  const wake = sleepWhenStill(
    { events, loop },
    () => scene,
    () => undefined,
  );
  events.emit('postrender');
  wake();
  scene.isMoving = false;
  events.emit('postrender');
  expect(loop.running).toBe(true);
  events.emit('postrender');
  expect(loop.running).toBe(false);
});
