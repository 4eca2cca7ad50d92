import { at, range } from '../core/lists';
import type { Lesson } from '../course/lesson';
import { daysBetween, LONGEST_TERM_DAYS, teachingDays, type Term } from '../progress/calendar';
import type { PlanEntry } from '../progress/kinds/plan';

export const CHECK: PlanEntry = { kind: 'check', id: 'check' };
export const FREE_DAY: PlanEntry = { kind: 'free', id: '' };

/** At least one day in four is left for practice and games. */
const MOST_NEW = 3 / 4;
const GAME_EVERY = 3;
/** Every other practice day goes this many lessons back, to one that may be fading. */
const LOOK_BACK = 3;
/** In weeks: a shorter term has no check at its end, or none in its middle. */
const CHECKS_FROM = { last: 10, middle: 26 };
const FEWEST_DAYS_WITH_CHECKS = 6;

export type TermProblem = 'noWeekdays' | 'noDates' | 'backwards' | 'tooLong' | 'badHoliday' | 'noDays';

export function termProblem(term: Term): TermProblem | null {
  const length = daysBetween(term.from, term.to) + 1;
  if (term.weekdays.length === 0) return 'noWeekdays';
  if (Number.isNaN(length)) return 'noDates';
  if (length < 1) return 'backwards';
  if (length > LONGEST_TERM_DAYS) return 'tooLong';
  if (!term.holidays.every(([first, last]) => daysBetween(first, last) >= 0)) return 'badHoliday';
  return teachingDays(term).length === 0 ? 'noDays' : null;
}

/** The places of the checks among the teaching days. */
function checkPlaces(term: Term, days: number): number[] {
  if (days < FEWEST_DAYS_WITH_CHECKS) return [];
  const weeks = daysBetween(term.from, term.to) / 7;
  const middle = weeks >= CHECKS_FROM.middle ? [Math.floor(days / 2)] : [];
  return [0, ...middle, ...(weeks >= CHECKS_FROM.last ? [days - 1] : [])];
}

/** The `count`th day with no new lesson, once `taught` have been given. */
function dayBetween(taught: readonly Lesson[], count: number): PlanEntry {
  const back = (lessons: number) => at(taught, Math.max(0, taught.length - 1 - lessons));
  if (count % GAME_EVERY === GAME_EVERY - 1) return { kind: 'game', id: back(0).game };
  return { kind: 'practice', id: back(count % GAME_EVERY === 0 ? 0 : LOOK_BACK).id };
}

/** One entry for each teaching day: as many of the lessons as fit, in order, evenly spread. */
export function layOut(term: Term, lessons: readonly Lesson[]): PlanEntry[] {
  const days = teachingDays(term).length;
  const checks = checkPlaces(term, days);
  const open = days - checks.length;
  const fitting = lessons.slice(0, Math.ceil(open * MOST_NEW));
  const spareBefore = (place: number) => Math.floor(((open - fitting.length) * place) / fitting.length);
  const entries = fitting.flatMap(({ id }, place): PlanEntry[] => [
    { kind: 'lesson', id },
    ...range(spareBefore(place), spareBefore(place + 1) - 1).map((count) =>
      dayBetween(fitting.slice(0, place + 1), count),
    ),
  ]);
  for (const place of checks) entries.splice(place, 0, CHECK);
  return entries;
}
