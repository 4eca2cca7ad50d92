import type { Marks, Spot } from '../../../learning/display';
import type { PromptSettings } from '../../../learning/prompt';
import type { Scoring } from '../tokens';
import { rightWorth, type Potion } from '../score';
import { tokenSpot } from '../spots';
import type { Token } from '../tokens';

export interface LaidToken extends Token {
  readonly spot: Spot;
}

/** An opened potion as one child is to score it. */
export interface Table {
  readonly potion: Potion;
  readonly scoring: Scoring;
  readonly settings: PromptSettings;
  readonly right: readonly LaidToken[];
  readonly wrong: readonly LaidToken[];
  /** What the right tokens are worth. */
  readonly worth: number;
  /** The tokens on their shelves. */
  readonly sorted: Marks & { readonly pips: boolean };
}

export const spotsOf = (tokens: readonly LaidToken[]): Spot[] => tokens.map(({ spot }) => spot);

export function layTable(potion: Potion, scoring: Scoring, settings: PromptSettings): Table {
  const laid = potion.tokens.map((token, index) => ({ ...token, spot: tokenSpot(index) }));
  const right = laid.filter(({ colour }) => colour === potion.colour);
  const wrong = laid.filter(({ colour }) => colour !== potion.colour);
  const worth = rightWorth(potion, scoring);
  // Pips would only distract where tokens are counted, not added.
  const pips = scoring !== 'count' && settings.levels.add <= 3;
  return { potion, scoring, settings, right, wrong, worth, sorted: { sorted: laid.length, pips } };
}
