import type { Rehearsal } from '../games/game';
import type { GameId, RuleSet, Scoring } from '../games/options';
import type { Texts } from '../learning/line';
import type { LessonAim } from '../learning/tutor';

export const PLAYER_KINDS = ['child', 'bot'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** A lesson file after parsing, with every default filled in. It is itself a valid lesson file. */
export interface Lesson extends LessonAim {
  readonly id: string;
  readonly game: GameId;
  readonly title: Texts;
  readonly goal: Texts;
  /** A line for the adult to say, and something to do away from the screen. */
  readonly adultSays: Texts;
  readonly followUp: Texts;
  readonly curriculum: readonly string[];
  /** The picture that a child earns by completing it: a name from `assets/stickers`. */
  readonly sticker: string;
  readonly rules: RuleSet;
  readonly scoring: Scoring;
  readonly openHands: boolean;
  readonly rollOff: boolean;
  /** The limit of each match. */
  readonly rounds: number | null;
  readonly minutes: number | null;
  /** Null leaves the choice to the page. */
  readonly language: string | null;
  readonly players: readonly PlayerKind[];
  readonly example: Rehearsal | null;
  /** One match is played from each, in turn; with none, one match from the start. */
  readonly positions: readonly unknown[];
}
