import type { RoundOptions } from '../core/rounds';

/** What the menus must know of a game before its rules are loaded. */
interface GameTraits {
  /** Seats wear colours, and the roll-off may decide who starts. */
  readonly hasCaps: boolean;
  /** There are hands that may be open, a choice of scoring, and points at the end. */
  readonly hasCauldrons: boolean;
  /** Its namespaces in `locales/`. */
  readonly words: readonly string[];
}

const CAP_GAME: GameTraits = { hasCaps: true, hasCauldrons: false, words: ['caps', 'counting'] };
const POTION_GAME: GameTraits = { hasCaps: false, hasCauldrons: true, words: ['enchantresses', 'counting', 'scoring'] };

/** Every game, in the order of the menus. It stands apart from the catalogue so that the home screen loads no rules. */
export const GAME_TRAITS = {
  'caps-race': CAP_GAME,
  'caps-chase': CAP_GAME,
  enchantresses: POTION_GAME,
} as const satisfies Record<string, GameTraits>;

export type GameId = keyof typeof GAME_TRAITS;
export const GAME_IDS = Object.keys(GAME_TRAITS) as readonly GameId[];

/** The roll-off is played like a game, but only ever as the opening of another. */
export type BoardId = GameId | 'roll-off';

export const RULE_SETS = ['short', 'classic'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const SCORINGS = ['strength', 'small-strength', 'count'] as const;
export type Scoring = (typeof SCORINGS)[number];

export const BOT_STYLES = ['gentle', 'keen'] as const;
export type BotStyle = (typeof BOT_STYLES)[number];

/** Every game gets the same options and reads those that concern it. */
export interface GameOptions extends RoundOptions {
  readonly rules: RuleSet;
  readonly scoring: Scoring;
  /** Enchantresses without secrets, and so without calls. */
  readonly openHands: boolean;
}

export const DEFAULT_OPTIONS: GameOptions = {
  rules: 'short',
  scoring: 'strength',
  openHands: false,
  first: 0,
  rounds: null,
};
