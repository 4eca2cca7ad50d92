import { sum } from '../../core/lists';
import { COLOURS, type Colour } from '../../core/seats';
import type { Scoring as ChosenScoring } from '../options';

/** `brew-strength` is `strength` in a short brew, where the prince's hair is too small to undo good play. */
export type Scoring = ChosenScoring | 'brew-strength';

export interface Token {
  readonly colour: Colour;
  readonly strength: number;
}

export type Hair = 'prince' | 'horse';

/** In the order of the die's values, 1 to 6. */
export const DIE_FACES = [...COLOURS, 'cross', 'swap'] as const;
export type DieFace = (typeof DIE_FACES)[number];

export function deck(scoring: Scoring): Token[] {
  const strengths = scoring === 'small-strength' ? [1, 1, 1, 2, 2, 3] : [1, 2, 3, 4, 5, 6];
  return COLOURS.flatMap((colour) => strengths.map((strength) => ({ colour, strength })));
}

export const strengthOf = (tokens: readonly Token[]): number => sum(tokens.map(({ strength }) => strength));

export const isSameToken = (a: Token, b: Token): boolean => a.colour === b.colour && a.strength === b.strength;

export const sortedTokens = (tokens: readonly Token[]): Token[] =>
  [...tokens].sort((a, b) => COLOURS.indexOf(a.colour) - COLOURS.indexOf(b.colour) || a.strength - b.strength);

export const distinctTokens = (tokens: readonly Token[]): Token[] =>
  tokens.filter((token, index) => tokens.findIndex((other) => isSameToken(other, token)) === index);
