import * as v from 'valibot';
import { editable } from '../records/editable';

/** A date on the adult's calendar, as 2026-09-01. */
export const day = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/));

/** `id` names the lesson of a `lesson` or `practice` day, the game of a `game` day, or the `check`. */
const entry = v.looseObject({ kind: v.string(), id: v.string() });

const plan = v.looseObject({
  /** From 0, Sunday, to 6. */
  weekdays: v.array(v.number()),
  from: day,
  to: day,
  holidays: v.array(v.tuple([day, day])),
  /** The youngest age of the group: 5 is a group of 5 to 6. */
  age: v.number(),
  /** One for each teaching day, in order. So a new holiday moves all that follows it, and loses nothing. */
  entries: v.array(entry),
  deleted: v.boolean(),
});

export type PlanEntry = v.InferOutput<typeof entry>;
export type Plan = v.InferOutput<typeof plan>;

/** A group's calendar plan, named by the group's key. */
export const PLAN = editable('plan', plan);
