import { overallLevel, type Estimates } from '../../learning/estimates';
import type { Level } from '../../learning/skills';
import { estimatesAfter, type History } from '../history';
import { tally, type Tally } from './observations';

/** A run of days on which she played, with her level at its end. */
export interface Stretch {
  readonly from: number;
  readonly tally: Tally;
  readonly level: Level;
}

export interface Course extends Pick<History, 'attempts' | 'baselines'> {
  readonly start: Estimates;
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
function follow({ start, baselines }: Course): (run: Course['attempts']) => Estimates {
  let [estimates, pending] = [start, baselines];
  return (attempts) => {
    const end = attempts[attempts.length - 1]?.stamp ?? -1;
    estimates = estimatesAfter(estimates, { attempts, baselines: pending.filter(({ stamp }) => stamp <= end) });
    pending = pending.filter(({ stamp }) => stamp > end);
    return estimates;
  };
}
