import type { RoundOptions } from '../core/rounds';
import type { Level } from '../learning/skills';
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
  /** Its part of the printed lesson plan, which tells an adult what to watch for. */
  readonly advice: string;
  /** The options that suit a child at this level, where the defaults do not. */
  optionsAt?(level: Level): Partial<Pick<GameOptions, 'openHands' | 'scoring'>>;
}

export type GameId = (typeof listed)[keyof typeof listed]['id'];

/** The roll-off is played like a game, but only ever as the opening of another. */
export type BoardId = GameId | 'roll-off';

export const RULE_SETS = ['mini', 'short', 'classic'] as const;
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
  /** The lowest at the table, which sizes a `mini` board. Without it the board is the smallest. */
  readonly level?: Level;
}

/** Up to this level a child counts within ten, and is offered the first boards. */
export const FIRST_BOARDS_UP_TO: Level = 3;

/** A first board comes in two lengths. */
export const isLongBoard = ({ rules, level = 1 }: Pick<GameOptions, 'rules' | 'level'>): boolean =>
  rules === 'mini' && level > FIRST_BOARDS_UP_TO;

export const DEFAULT_OPTIONS: GameOptions = {
  rules: 'short',
  scoring: 'strength',
  openHands: false,
  first: 0,
  rounds: null,
};
