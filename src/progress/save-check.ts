import { abilityFrom, CHECK_TASKS } from '../learning/check';
import { answersBehind, onScale } from '../learning/estimates';
import type { Child } from '../learning/progress';
import { planOf } from './assignments';
import { CHECK, type CheckRecord } from './kinds/check';
import type { ProgressStore } from './store';

export type Taken = Pick<CheckRecord, 'at' | 'expected' | 'answers'>;

export const ratingOf = ({ answers, expected }: Taken): number => abilityFrom(answers, expected).rating;

/** An age is typed once and does not grow, so her group's plan for this year may know better. */
export function ageNow(store: ProgressStore, { age, group }: Pick<Child, 'age' | 'group'>): number | null {
  const planned = planOf(store, group)?.age;
  return planned === undefined ? age : Math.max(planned, age ?? 0);
}

/** With this many answers behind them, her ratings know more than a check can. */
const SETTLED_ANSWERS = 60;

/** Call it after the check's own answers are stored. It places a child of whom little else is known. One that was cut short is not kept. */
export function saveCheck(store: ProgressStore, child: string, session: string, check: Taken): void {
  const member = store.members().find(({ ids }) => ids.includes(child));
  const address = { child, name: session };
  if (!member || check.answers.length < CHECK_TASKS.least || store.records.read(CHECK, address)) return;
  const isNew = answersBehind(store.estimates(child)) < SETTLED_ANSWERS;
  const placed = isNew ? ([onScale(ratingOf(check)), store.clock(child) + 1] as const) : null;
  store.records.add(CHECK, address, { ...check, age: ageNow(store, member), placed });
}
