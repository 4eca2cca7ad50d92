import type { Colour } from '../../core/seats';
import { strengthOf, type Hair, type Scoring, type Token } from './tokens';

/** All that lies in one cauldron at the end. */
export interface Potion {
  readonly colour: Colour;
  readonly tokens: readonly Token[];
  readonly hair: Hair;
}

const PRINCE_WORTH: Record<Scoring, number> = { count: 1, strength: 6, 'small-strength': 2, 'brew-strength': 2 };

/** Below zero for the horse's. */
export const hairWorth = (hair: Hair, scoring: Scoring): number => (hair === 'prince' ? PRINCE_WORTH[scoring] : -1);

export const rightTokens = (potion: Potion): Token[] => potion.tokens.filter(({ colour }) => colour === potion.colour);

export const rightWorth = (potion: Potion, scoring: Scoring): number =>
  scoring === 'count' ? rightTokens(potion).length : strengthOf(rightTokens(potion));

export function scorePotion(potion: Potion, scoring: Scoring): number {
  const wrong = potion.tokens.length - rightTokens(potion).length;
  const left = rightWorth(potion, scoring) - wrong;
  // When counting, wrong tokens cover right ones and nothing else, so they never eat into the prince's point.
  return Math.max(0, (scoring === 'count' ? Math.max(0, left) : left) + hairWorth(potion.hair, scoring));
}
