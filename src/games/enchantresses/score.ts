import { sum } from '../../engine/lists';
import type { Colour } from '../../engine/seats';
import type { Scoring } from '../options';
import type { Hair, Token } from './tokens';

/** All that lies in one cauldron at the end. */
export interface Potion {
  readonly colour: Colour;
  readonly tokens: readonly Token[];
  readonly hair: Hair;
}

export const PRINCE_WORTH: Record<Scoring, number> = { count: 1, strength: 6, 'small-strength': 2 };

export const rightTokens = (potion: Potion): Token[] => potion.tokens.filter(({ colour }) => colour === potion.colour);

export function scorePotion(potion: Potion, scoring: Scoring): number {
  const right = rightTokens(potion);
  const wrong = potion.tokens.length - right.length;
  const hair = potion.hair === 'prince' ? PRINCE_WORTH[scoring] : -1;
  if (scoring !== 'count') return Math.max(0, sum(right.map(({ strength }) => strength)) - wrong + hair);
  // Wrong tokens cover right ones and nothing else, so they never eat into the prince's point.
  return Math.max(0, Math.max(0, right.length - wrong) + hair);
}
