import { signal } from '@preact/signals';
import { afterPaint, delay } from './timing';

/** A table of bots is never still, and what waits for it must happen some time. */
const LONGEST_WAIT_MS = 10_000;
const LOOK_EVERY_MS = 50;

/** When play last moved on. Work that can wait keeps clear of it. */
export const lastActivity = signal(0);
let isMoving = false;

/** Play has moved on, and may be in motion until `noteStill`. */
export function noteActivity(): void {
  lastActivity.value = Date.now();
  isMoving = true;
}

/** Nothing moves now: play waits for a child, is paused, or is over. */
export function noteStill(): void {
  isMoving = false;
}

/** Resolves at a moment when holding the page tears no motion. */
export async function whenStill(): Promise<void> {
  await afterPaint();
  for (let waited = 0; isMoving && waited < LONGEST_WAIT_MS; waited += LOOK_EVERY_MS) await delay(LOOK_EVERY_MS);
}
