import { LEVELS, SKILLS, type Level, type Skill } from '../../learning/skills';
import { SLIPS, type Slip } from '../../learning/slips';
import type { Observations } from './observations';

interface Observed {
  readonly seen: Observations;
}

export interface Need<T> {
  readonly skill: Skill;
  readonly children: readonly T[];
}

/** The skills with which someone needs help, the most widely needed first. */
export const needs = <T extends Observed>(children: readonly T[]): Need<T>[] =>
  SKILLS.map((skill) => ({ skill, children: children.filter(({ seen }) => seen.needsHelp.includes(skill)) }))
    .filter((need) => need.children.length > 0)
    .sort((a, b) => b.children.length - a.children.length);

export const sharedSlips = <T extends Observed>(children: readonly T[]): { slip: Slip; children: T[] }[] =>
  SLIPS.map((slip) => ({ slip, children: children.filter(({ seen }) => seen.slips.includes(slip)) })).filter(
    (shared) => shared.children.length > 0,
  );

/** Each child who needs help, with a steady partner at the nearest level not below hers. Nobody is in two pairs. */
export function partners<T extends Observed>(children: readonly T[]): { skill: Skill; learner: T; partner: T }[] {
  const paired = new Set<T>();
  return needs(children).flatMap(({ skill, children: learners }) =>
    learners.flatMap((learner) => {
      const lead = ({ seen }: T) => seen.skills[skill].level - learner.seen.skills[skill].level;
      const [partner] = children
        .filter(({ seen }) => seen.skills[skill].footing === 'steady' && seen.needsHelp.length === 0)
        .filter((other) => !paired.has(other) && lead(other) >= 0)
        .sort((a, b) => lead(a) - lead(b));
      if (!partner || paired.has(learner)) return [];
      paired.add(learner).add(partner);
      return [{ skill, learner, partner }];
    }),
  );
}

/** Children who have played and would suit the same lesson. */
export const sameLevel = <T extends Observed>(children: readonly T[]): { level: Level; children: T[] }[] =>
  LEVELS.map((level) => ({
    level,
    children: children.filter(({ seen }) => seen.lastPlayed !== null && seen.level === level),
  })).filter((peers) => peers.children.length > 1);
