import type { PromptKind } from '../../learning/kinds';
import type { Amount } from '../../learning/specs/compare';
import { addTally, countTally, lead, most, type Tally } from '../caps/prompts/tally-kinds';

/** When a stack covers another. */
export const CAPTIVE_KINDS: readonly PromptKind<Tally>[] = [
  { kind: 'match-captives', skill: 'count', level: 1, make: countTally },
  { kind: 'count-captives', skill: 'count', level: 2, make: countTally },
  { kind: 'add-captives', skill: 'add', level: 3, make: addTally },
];

/** When captives are locked up. */
export const HOUSE_KINDS: readonly PromptKind<readonly Amount[]>[] = [
  { kind: 'fuller-house', skill: 'compare', level: 2, make: most('ask.fuller-house') },
  { kind: 'house-lead', skill: 'compare', level: 5, make: lead('ask.house-lead') },
];

export interface Standing {
  readonly amounts: readonly Amount[];
  /** The winner's caps; null when the winner is a bot, whose sums are its own. */
  readonly tally: Tally | null;
}

/** When the standing decides the match. */
export const STANDING_KINDS: readonly PromptKind<Standing>[] = [
  { kind: 'most-caps', skill: 'compare', level: 2, make: ({ amounts }, fit) => most('ask.most-caps')(amounts, fit) },
  { kind: 'add-standing', skill: 'add', level: 5, make: ({ tally }, fit) => tally && addTally(tally, fit) },
  { kind: 'standing-lead', skill: 'compare', level: 6, make: ({ amounts }, fit) => lead('ask.lead')(amounts, fit) },
];

export const CHASE_KINDS = [...CAPTIVE_KINDS, ...HOUSE_KINDS, ...STANDING_KINDS];
