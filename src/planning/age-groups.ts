import { at } from '../core/lists';
import type { Level } from '../learning/skills';

/** Each is named by its youngest age, and has the levels that its year covers. */
export const AGE_GROUPS: readonly { readonly age: number; readonly levels: readonly Level[] }[] = [
  { age: 4, levels: [1, 2] },
  { age: 5, levels: [2, 3, 4] },
  { age: 6, levels: [3, 4, 5] },
  { age: 7, levels: [5, 6] },
];

const USUAL_AGE = 5;

export const levelsForAge = (age: number): readonly Level[] =>
  (AGE_GROUPS.find((group) => group.age >= age) ?? at(AGE_GROUPS, AGE_GROUPS.length - 1)).levels;

/** The middle one of the ages that are known. */
export function ageOfGroup(children: readonly { readonly age: number | null }[]): number {
  const ages = children.flatMap(({ age }) => age ?? []).sort((a, b) => a - b);
  return Math.min(7, Math.max(4, Math.floor(ages[Math.floor((ages.length - 1) / 2)] ?? USUAL_AGE)));
}

/** The group's own age if its year has that level, or else the age at which the level is usually taught. */
export const ageForLevel = (level: Level, own?: number): number =>
  own !== undefined && levelsForAge(own).includes(level) ? own : at([4, 4, 5, 6, 6, 7], level - 1);

/** How long a group of that age works at a panel without a break. */
export const screenMinutes = (age: number): number => (age <= 5 ? 5 : 7);
