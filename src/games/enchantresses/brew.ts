import type { Colour } from '../../core/seats';
import type { GameOptions } from '../options';
import type { DieFace, Scoring, Token } from './tokens';
import { traits } from './traits';
import type { EnchantressesState } from './types';

// The short brew of `rules=mini`, in which each child makes the potion that she scores.

export const BREW_HAND = 5;

/** The strengths 1 to 6 wait until everyone at the table can add them. */
export function brewScoring({ scoring, level = 1 }: Pick<GameOptions, 'scoring' | 'level'>): Scoring {
  const suited = scoring === 'strength' ? (traits.optionsAt?.(level).scoring ?? scoring) : scoring;
  return suited === 'strength' ? 'brew-strength' : suited;
}

/** Each hand holds one token of another colour, and the rest of her own, as far as the pile allows. */
export function brewHands(owners: readonly Colour[], tokens: readonly Token[], size: number): Token[][] {
  const pile = [...tokens];
  const draw = (suits: (token: Token) => boolean, count: number): Token[] =>
    pile
      .filter(suits)
      .slice(0, count)
      .flatMap((token) => pile.splice(pile.indexOf(token), 1));
  const own = owners.map((colour) => draw((token) => token.colour === colour, size - 1));
  const mixed = own.map((hand, seat) => [
    ...hand,
    ...draw(({ colour }) => colour !== owners[seat], size - hand.length),
  ]);
  return mixed.map((hand) => [...hand, ...draw(() => true, size - hand.length)]);
}

/** The arrows count as a cross, and so does a cauldron that all can see is nobody's. */
export function brewFace({ openHands, owners }: EnchantressesState, face: DieFace): DieFace {
  const isSpare = openHands && !owners.some((colour) => colour === face);
  return face === 'swap' || isSpare ? 'cross' : face;
}
