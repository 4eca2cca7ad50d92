import { formTraits, suits } from '../activities/menu';
import { levelsOf, type Estimates } from '../learning/estimates';
import { skillSummaries } from '../learning/skill-summary';
import type { Level, Skill } from '../learning/skills';

export interface Revisit {
  readonly skill: Skill;
  readonly level: Level;
}

/** The secure skills that are due at `now`, in seconds, the longest overdue first. */
export const dueAt = (estimates: Estimates, now: number): Revisit[] =>
  skillSummaries(estimates, now)
    .flatMap(({ skill, secure }) => (secure?.isDue ? { skill, ...secure } : []))
    .sort((a, b) => a.reviewAt - b.reviewAt)
    .map(({ skill, level }) => ({ skill, level }));

export const formsOf = ({ skill, level }: Revisit, forms: readonly string[]): string[] =>
  forms.filter((form) => formTraits(form).skill === skill && suits(formTraits(form), level));

/**
 * What a lesson's review takes up, most pressing first: what is due, and then whatever else she has met and has left
 * alone for longest. The lesson is about to practise its `own` skill anyway.
 */
export function toReview(
  estimates: Estimates,
  now: number,
  own: Skill | undefined,
  forms: readonly string[],
): Revisit[] {
  const due = dueAt(estimates, now);
  const levels = levelsOf(estimates);
  const met = skillSummaries(estimates, now)
    .filter(({ skill, level, secure, practising }) => (secure ?? practising) && skill !== own && level <= levels[skill])
    .filter(({ skill }) => !due.some((one) => one.skill === skill))
    .map(({ skill, level, secure }) => ({ skill, level, isSecure: (secure?.level ?? 0) >= level }))
    .sort(
      (a, b) => Number(a.isSecure) - Number(b.isSecure) || (estimates[a.skill].at ?? 0) - (estimates[b.skill].at ?? 0),
    )
    .map(({ skill, level }) => ({ skill, level }));
  return [...due, ...met].filter((revisit) => formsOf(revisit, forms).length > 0);
}
