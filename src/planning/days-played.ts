import { lessonsIn, UNITS, type Unit } from '../course/units';
import type { LessonEntry } from '../course/lesson';
import type { Visit } from '../learning/progress';
import { dayOf, type Day } from '../progress/calendar';

/** Whole minutes, by each day on which she played. */
export function minutesByDay(visits: readonly Visit[]): Map<Day, number> {
  const seconds = new Map<Day, number>();
  for (const { at, seconds: spent } of visits) seconds.set(dayOf(at), (seconds.get(dayOf(at)) ?? 0) + spent);
  return new Map([...seconds].map(([day, spent]) => [day, Math.max(1, Math.round(spent / 60))]));
}

export interface FinishedUnit {
  readonly unit: Unit;
  /** Null where a lesson came without its session, as by a code. */
  readonly day: Day | null;
}

/** Each is dated by the first completion of its last lesson, so a repeat does not move the date on a certificate. */
export const finishedUnits = (
  course: readonly LessonEntry[],
  completed: readonly string[],
  visits: readonly Visit[],
): FinishedUnit[] =>
  UNITS.flatMap((unit) => {
    const ids = lessonsIn(unit, course).map(({ id }) => id);
    if (ids.length === 0 || !ids.every((id) => completed.includes(id))) return [];
    const latest = Math.max(...ids.map((id) => visits.find((one) => one.completed && one.lesson === id)?.at ?? NaN));
    return { unit, day: Number.isNaN(latest) ? null : dayOf(latest) };
  });
