import type { Result } from './attempt';
import { bySkill, LEVELS, type Level, type Levels, type Skill } from './skills';

/** Plain numbers, so that a snapshot can stand in for the attempts behind it. */
export interface Estimate {
  /** On the scale of the levels. */
  readonly rating: number;
  readonly seen: number;
}

export type Estimates = Readonly<Record<Skill, Estimate>>;

export const levelForAge = (age: number | null): Level =>
  age === null ? 3 : age <= 4 ? 1 : age === 5 ? 2 : age === 6 ? 4 : 5;

export const estimatesAt = (levels: Levels): Estimates => bySkill((skill) => ({ rating: levels[skill], seen: 0 }));

export const startingEstimates = (age: number | null): Estimates => estimatesAt(bySkill(() => levelForAge(age)));

export function observe(estimates: Estimates, { skill, outcome }: Result): Estimates {
  if (outcome === 'helped') return estimates;
  const { rating, seen } = estimates[skill];
  const moved = Math.min(6.5, Math.max(1, rating + (outcome === 'first-try' ? 0.1 : -0.45)));
  return { ...estimates, [skill]: { rating: moved, seen: seen + 1 } };
}

export const levelsOf = (estimates: Estimates): Levels =>
  bySkill((skill) => LEVELS[Math.floor(estimates[skill].rating) - 1] ?? 1);

/** The one level that best describes her, for choosing a lesson. */
export const overallLevel = (estimates: Estimates): Level => levelsOf(estimates)['count-on'];
