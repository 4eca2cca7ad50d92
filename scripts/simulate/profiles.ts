import type { GameId, RuleSet } from '../../src/games/options';
import type { Slip } from '../../src/learning/slips';
import type { Traits } from './learners';

/** What a learner plays, one match after another, against a bot. */
export interface Diet {
  readonly games: readonly GameId[];
  readonly rules: RuleSet;
}

export const AGES = [4, 5, 6, 7];

export const EVERY_GAME: Diet = { games: ['caps-race', 'caps-chase', 'enchantresses'], rules: 'short' };

export const STEADY: Readonly<Record<string, Traits>> = {
  weak: { ability: 2 },
  average: { ability: 3.5 },
  strong: { ability: 5 },
};

export const IMPROVING: Traits = { ability: 2, growth: 0.04 };

export const OFF_BY_ONE: Traits = { ability: 3.5, offByOne: 1 };

const ON_THE_TRACK = { ability: 4, diet: { games: ['caps-race', 'caps-chase'], rules: 'short' } } as const;
const PAST_TWENTY = { ability: 6.5, diet: { games: ['caps-race'], rules: 'classic' } } as const;
const AT_THE_CAULDRON = { ability: 5, diet: { games: ['enchantresses'], rules: 'short' } } as const;

/** The slips of the games. A child with one is able enough to meet it, and plays the games in which it can show. */
export const SLIPPING: Readonly<Partial<Record<Slip, { readonly ability: number; readonly diet: Diet }>>> = {
  'counted-start': ON_THE_TRACK,
  entry: ON_THE_TRACK,
  overshot: ON_THE_TRACK,
  restarted: ON_THE_TRACK,
  backwards: ON_THE_TRACK,
  decade: PAST_TWENTY,
  'swapped-digits': PAST_TWENTY,
  'counted-tokens': AT_THE_CAULDRON,
  'no-take-away': AT_THE_CAULDRON,
  'took-strengths': AT_THE_CAULDRON,
  'left-out-hair': AT_THE_CAULDRON,
};
