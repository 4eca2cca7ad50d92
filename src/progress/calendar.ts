import type { Plan, PlanEntry } from './kinds/plan';

/** A date as 2026-09-01. Such texts sort as their dates do. */
export type Day = string;

const DAY_MS = 86_400_000;
export const LONGEST_TERM_DAYS = 366;

/** On this device's calendar. `at` is in seconds since 1970. */
export const dayOf = (at: number): Day =>
  new Date(at * 1000 - new Date(at * 1000).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** The midnight with which a day begins on this device, in seconds since 1970. */
export const startOfDay = (day: Day): number => new Date(`${day}T00:00`).getTime() / 1000;

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const addDays = (day: Day, days: number): Day =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** From 0, Sunday, to 6. */
export const weekdayOf = (day: Day): number => new Date(day).getUTCDay();

export type Term = Pick<Plan, 'weekdays' | 'from' | 'to' | 'holidays'>;

export function teachingDays({ weekdays, from, to, holidays }: Term): Day[] {
  const length = Math.min(LONGEST_TERM_DAYS, daysBetween(from, to) + 1);
  return Array.from({ length }, (_, days) => addDays(from, days)).filter(
    (day) => weekdays.includes(weekdayOf(day)) && !holidays.some(([first, last]) => first <= day && day <= last),
  );
}

export const entryOn = (plan: Plan, day: Day): PlanEntry | undefined => plan.entries[teachingDays(plan).indexOf(day)];
