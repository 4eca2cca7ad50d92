import type { RoundOptions } from '../core/rounds';
import type * as listed from './list';

/** What the menus must know of a game before its rules are loaded. */
export interface GameTraits {
  /** Its place in the menus. */
  readonly order: number;
  /** Its namespaces in `locales/`. */
  readonly words: readonly string[];
  /** The options that it has besides those of every game. */
  readonly options: readonly ('scoring' | 'openHands' | 'rollOff')[];
  readonly hasSeatColours: boolean;
  /** The ground of its "how to play" cards. */
  readonly setting: 'indoors' | 'outdoors';
  /** Its part of `print:plan.look`, which tells an adult what to watch for. */
  readonly advice: string;
}

export type GameId = (typeof listed)[keyof typeof listed]['id'];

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
