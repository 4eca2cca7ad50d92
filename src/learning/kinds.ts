import { at } from '../engine/lists';
import type { Brief, Prompt } from './prompt';
import type { Level } from './skills';

export type Kind = Pick<Prompt, 'kind' | 'skill' | 'level'>;

/** The largest number that a prompt may be about, at each level. */
export const LARGEST_NUMBER: Readonly<Record<Level, number>> = { 1: 6, 2: 10, 3: 10, 4: 20, 5: 20, 6: 80 };

/** A kind of prompt that suits the position, with the steps that it would show. */
export interface Offer extends Kind {
  readonly prompts: readonly Prompt[];
}

/** Of the offers within her reach: those that the lesson asks for, then those nearest her level, each in its turn. */
export function chooseOffer(offers: readonly Offer[], brief: Brief): readonly Prompt[] {
  const ease = ({ skill, level }: Kind) => brief.levels[skill] - level;
  const inReach = offers.filter((offer) => ease(offer) >= 0);
  const pool = [
    inReach.filter(({ kind }) => brief.kinds.includes(kind)),
    inReach.filter((offer) => brief.skills.includes(offer.skill) && ease(offer) <= 1),
    inReach,
  ].find((some) => some.length > 0);
  if (!pool) return [];
  const least = Math.min(...pool.map(ease));
  const nearest = pool.filter((offer) => ease(offer) === least);
  return at(nearest, brief.asked % nearest.length).prompts;
}
