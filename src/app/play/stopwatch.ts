import { signal } from '@preact/signals';

/** A longer silence means that the children have walked away, and is not counted as play. */
const LONGEST_LAP = 180;

export const isHidden = signal(document.hidden);
document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));

export function openStopwatch() {
  let since: number | null = null;
  let banked = 0;

  function run(isRunning: boolean): void {
    if (since !== null) banked += Math.max(0, Date.now() - since) / 1000;
    since = isRunning ? Date.now() : null;
  }

  return {
    run,
    /** The seconds of play since the last lap. */
    lap(): number {
      run(since !== null);
      const seconds = Math.min(LONGEST_LAP, banked);
      banked = 0;
      return seconds;
    },
  };
}
