import { at } from '../core/lists';
import { OUTCOMES, type Attempt } from '../learning/attempt';
import { observeAll, withEstimates, type Estimates } from '../learning/estimates';
import type { Visit } from '../learning/progress';
import { isLevel, isSkill } from '../learning/skills';
import { baselinesIn, CHECK } from './kinds/check';
import { BASELINE, type Baseline } from './kinds/levels';
import type { StoredAttempt } from './kinds/packed-attempts';
import { PLACEMENT } from './kinds/placement';
import { VISIT } from './kinds/visit';
import type { Records } from './records/records';

export type StampedAttempt = Attempt & { readonly stamp: number };

/** Every list runs from the oldest to the newest. */
export interface History {
  readonly attempts: readonly StampedAttempt[];
  /** Those of a skill, level or outcome from a later version. They are kept, and count for nothing here. */
  readonly unknown: readonly StoredAttempt[];
  readonly visits: readonly Visit[];
  readonly baselines: readonly Baseline[];
  /** Her logical clock: the least stamp that comes after all of this. */
  readonly clock: number;
}

export const isKnown = (attempt: StoredAttempt): attempt is StampedAttempt =>
  isSkill(attempt.skill) && isLevel(attempt.level) && OUTCOMES.some((outcome) => outcome === attempt.outcome);

const byText = (a: string, b: string) => Number(a > b) - Number(a < b);

export const inOrder = (a: StoredAttempt, b: StoredAttempt): number =>
  a.stamp - b.stamp || byText(a.session, b.session) || a.index - b.index;

export const placementsOf = (records: Records, ids: readonly string[]) =>
  ids.flatMap((id) => records.readAll(PLACEMENT, id)).flatMap(({ fields }) => (fields.undone ? [] : [fields]));

/** `ids` are those of one child. A `summary` stands in for records that are not at hand. */
export function readHistory(records: Records, ids: readonly string[], summary: Baseline | null): History {
  const stored = ids.flatMap((id) => records.readAll(VISIT, id));
  const baselines = [
    ...ids.flatMap((id) => records.readAll(BASELINE, id)),
    ...placementsOf(records, ids),
    ...ids.flatMap((id) => records.readAll(CHECK, id)).flatMap(baselinesIn),
    ...(summary ? [summary] : []),
  ];
  const [attempts, unknown]: [StampedAttempt[], StoredAttempt[]] = [[], []];
  let clock = Math.max(0, ...baselines.map(({ stamp }) => stamp));
  for (const record of stored)
    for (const attempt of record.attempts) {
      if (isKnown(attempt)) attempts.push(attempt);
      else unknown.push(attempt);
      clock = Math.max(clock, attempt.stamp + 1);
    }
  return {
    clock,
    attempts: attempts.sort(inOrder),
    unknown: unknown.sort(inOrder),
    visits: stored.flatMap(({ visit }) => visit ?? []).sort((a, b) => a.at - b.at || byText(a.session, b.session)),
    baselines: baselines.sort((a, b) => a.stamp - b.stamp || byText(JSON.stringify(a), JSON.stringify(b))),
  };
}

/** Takes each baseline at its place among the attempts. */
export function estimatesAfter(start: Estimates, { attempts, baselines }: Pick<History, 'attempts' | 'baselines'>) {
  let [estimates, from] = [start, 0];
  for (const baseline of baselines) {
    let to = from;
    while (to < attempts.length && at(attempts, to).stamp < baseline.stamp) to++;
    estimates = withEstimates(observeAll(estimates, attempts.slice(from, to)), baseline.estimates);
    from = to;
  }
  return observeAll(estimates, attempts.slice(from));
}
