import type { Attempt } from '../attempt';
import { observe, overallLevel, type Estimates } from '../estimates';
import type { Level } from '../skills';
import { tally, type Tally } from './observations';

/** A run of days on which she played, with her level at its end. */
export interface Stretch {
  readonly from: number;
  readonly tally: Tally;
  readonly level: Level;
}

export interface Course {
  /** Oldest first. */
  readonly attempts: readonly Attempt[];
  readonly start: Estimates;
  /** Levels that were brought in at some moment, and replace the estimates from then on. */
  readonly baseline: { readonly at: number; readonly estimates: Estimates } | null;
}

const MOST_STRETCHES = 16;

/** One stretch for each day of play from `since`, or for each few such days where there are too many to draw. */
export function timeline(
  { attempts, start, baseline }: Course,
  since: number,
  dayOf: (at: number) => string,
): Stretch[] {
  const days = new Map<string, { attempts: Attempt[]; estimates: Estimates }>();
  let estimates = start;
  let pending = baseline;
  for (const attempt of attempts) {
    if (pending && attempt.at >= pending.at) [estimates, pending] = [pending.estimates, null];
    estimates = observe(estimates, attempt);
    if (attempt.at < since) continue;
    const day = dayOf(attempt.at);
    days.set(day, { attempts: [...(days.get(day)?.attempts ?? []), attempt], estimates });
  }

  const played = [...days.values()];
  const size = Math.ceil(played.length / MOST_STRETCHES);
  return played.flatMap((first, index) => {
    if (index % size !== 0) return [];
    const run = played.slice(index, index + size);
    const all = run.flatMap((day) => day.attempts);
    return [{ from: all[0]?.at ?? 0, tally: tally(all), level: overallLevel((run.pop() ?? first).estimates) }];
  });
}
