import { range } from '../core/lists';
import { groupAddress } from '../progress/assignments';
import { teachingDays, type Day } from '../progress/calendar';
import type { Undo } from '../progress/class-edits';
import { PLAN, type Plan, type PlanEntry } from '../progress/kinds/plan';
import type { ProgressStore } from '../progress/store';
import { changeRecord } from './change-record';
import { FREE_DAY } from './lay-out';

export interface PlanRow {
  readonly place: number;
  /** Null for an entry that has been pushed past the term's end. */
  readonly day: Day | null;
  readonly entry: PlanEntry;
}

export function rowsOf(plan: Plan): PlanRow[] {
  const days = teachingDays(plan);
  return range(0, Math.max(days.length, plan.entries.length) - 1)
    .map((place) => ({ place, day: days[place] ?? null, entry: plan.entries[place] ?? FREE_DAY }))
    .filter(({ day, entry }) => day !== null || entry.kind !== FREE_DAY.kind);
}

/** Takes `removed` entries out at a place, and puts others in. All that follows moves to keep the days full. */
export function spliced({ entries }: Plan, place: number, removed: number, ...added: PlanEntry[]): PlanEntry[] {
  const padded = range(0, Math.max(entries.length, place + removed) - 1).map((one) => entries[one] ?? FREE_DAY);
  return [...padded.slice(0, place), ...added, ...padded.slice(place + removed)];
}

export function moved(plan: Plan, from: number, to: number): PlanEntry[] {
  const rest = { ...plan, entries: spliced(plan, from, 1) };
  return spliced(rest, to, 0, plan.entries[from] ?? FREE_DAY);
}

export const savePlan = (store: ProgressStore, group: string, plan: Plan): Undo =>
  changeRecord(store, PLAN, groupAddress(group), { ...plan, deleted: true }, plan);
