import type { Attempt } from '../../learning/attempt';
import { observeAll, overallLevel, type Estimates } from '../../learning/estimates';
import type { Level } from '../../learning/skills';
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
export function timeline(course: Course, since: number, dayOf: (at: number) => string): Stretch[] {
  const shown = course.attempts.filter(({ at }) => at >= since);
  const days = shown.map(({ at }) => dayOf(at));
  const dayStarts = [...days.keys()].filter((place) => days[place] !== days[place - 1]);
  const size = Math.ceil(dayStarts.length / MOST_STRETCHES);
  const starts = dayStarts.filter((_, day) => day % size === 0);

  const observeNext = follow(course);
  observeNext(course.attempts.filter(({ at }) => at < since));
  return starts.map((first, place) => {
    const run = shown.slice(first, starts[place + 1]);
    return { from: run[0]?.at ?? 0, tally: tally(run), level: overallLevel(observeNext(run)) };
  });
}

/** Returns a function that takes her attempts run by run, and gives her estimates after each. */
function follow({ start, baseline }: Course): (run: readonly Attempt[]) => Estimates {
  let estimates = start;
  let pending = baseline;
  return (run) => {
    const replacedAt = pending?.at ?? Infinity;
    const later = run.filter(({ at }) => at >= replacedAt);
    if (pending && later.length > 0) [estimates, pending] = [observeAll(pending.estimates, later), null];
    else estimates = observeAll(estimates, run);
    return estimates;
  };
}
