import type { Seat } from '../core/seats';
import type { Display, Icon, Spot } from './display';
import type { Message } from './message';
import type { Level, Levels, Skill } from './skills';
import type { Slip } from './slips';

/** A left-to-right number strip; `spots` mirrors its numbers on the board. */
export interface Strip {
  readonly from: number;
  readonly to: number;
  /** The number that the count starts from, shown as taken. */
  readonly origin?: number;
  readonly spots?: Readonly<Record<number, Spot>>;
}

/** One tap a step from `origin`; while it lasts, a die in the figure loses one pip a step. */
export interface Walk extends Strip {
  readonly origin: number;
  readonly direction: 1 | -1;
}

export interface Option {
  readonly value: number;
  readonly icons: readonly Icon[];
  readonly label: Message;
  readonly spot?: Spot;
}

export type Input =
  /** She taps the number at once. */
  | ({ readonly kind: 'pick' } & Strip)
  /** She walks and then says "done", so she can stop short or overshoot. */
  | ({ readonly kind: 'walk' } & Walk)
  | { readonly kind: 'choice'; readonly options: readonly Option[] };

/** The wrong answers that have a known cause. */
export type Slips = readonly { readonly slip: Slip; readonly answer: number; readonly response: Display }[];

export interface Question {
  readonly ask: Display;
  readonly input: Input;
  /** Any of these is right; most questions have one. */
  readonly answers: readonly number[];
  /** The first wrong try: the response to a known slip, or else `hint`. What a display leaves out stays as in `ask`. */
  readonly slips: Slips;
  readonly hint: Display;
  /** The second: with a `walk`, she is led along it step by step as far as `until`, and then answers again. */
  readonly together: Display & { readonly walk?: Walk & { readonly until: number } };
  /** The third: only a right answer is left to tap. */
  readonly shown: Display;
}

/** Plain data. However many questions it has, it is recorded as one attempt. */
export interface Prompt {
  readonly kind: string;
  readonly skill: Skill;
  readonly level: Level;
  /** The numbers that it was about, for the adult's report: [7, 3] for 7 + 3. */
  readonly numbers: readonly number[];
  /** Empty for a step that is beyond her level: the guide then only shows `conclusion`, and nothing is recorded. */
  readonly questions: readonly Question[];
  /** Praise that names what she did, with the finished equation. */
  readonly conclusion: Display;
}

/** The tutor's decision for one moment. It is saved with the match, so a reload rebuilds the same prompts. */
export interface Brief {
  readonly levels: Levels;
  /** The skills and prompt kinds that a lesson prefers; empty in free play. */
  readonly skills: readonly Skill[];
  readonly kinds: readonly string[];
  /** How many prompts she has had in this sitting, for taking turns among kinds. */
  readonly asked: number;
  /** She is answering for a bot, so of a long working she is asked only the end. */
  readonly brisk?: boolean;
}

/** A chance to ask something, just before an event is shown. */
export interface Moment {
  /** Who is asked. When that seat is a bot, the moment passes, unless it is `shared`. */
  readonly seat: Seat;
  /** The children take turns to answer for a bot. */
  readonly shared: boolean;
  /** Never left out for the sake of pace. */
  readonly essential: boolean;
  /** Pure: the same brief gives the same prompts. May be empty. */
  prompts(brief: Brief): readonly Prompt[];
}
