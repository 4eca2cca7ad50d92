import type { Seat } from '../core/seats';
import type { Answer, Input, Walk } from './answers';
import type { Display } from './display';
import type { Message } from './message';
import type { Things } from './questions/numbers';
import type { Level, Levels, Skill } from './skills';
import type { Slip } from './slips';

/** The wrong answers that have a known cause. */
export type Slips<A extends Answer = number> = readonly {
  readonly slip: Slip;
  readonly answer: A;
  readonly response: Display;
}[];

export interface Question<A extends Answer = number> {
  readonly ask: Display;
  readonly input: Input;
  /** She may touch these to count them before she answers. */
  readonly things?: Things;
  /** Any of these is right; most questions have one. */
  readonly answers: readonly A[];
  /** But not one that she has given to an earlier question of the prompt. */
  readonly isNew?: boolean;
  /** The label of a button that shows again what was shown for a moment. */
  readonly replay?: Message;
  /** The first wrong try: the response to a known slip, or else `hint`. What a display leaves out stays as in `ask`. */
  readonly slips: Slips<A>;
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
  readonly questions: readonly Question<Answer>[];
  /** The chance that a blind guess is right, where its keys would not tell. */
  readonly guess?: number;
  /** A wrong answer ends it, with no hint. */
  readonly isUnaided?: boolean;
  /** Praise that names what she did, with the finished equation. */
  readonly conclusion: Display;
}

/** The tutor's decision for one trigger. It is saved with the match, so a reload rebuilds the same prompts. */
export interface PromptSettings {
  readonly levels: Levels;
  /** The skills and prompt kinds that a lesson prefers; empty in free play. */
  readonly skills: readonly Skill[];
  readonly kinds: readonly string[];
  /** How many prompts she has had in this session, for taking turns among kinds. */
  readonly asked: number;
  /** She is asked in a bot's place, and so about nothing that is the bot's own. */
  readonly isForBot?: boolean;
}

/** A chance to ask something, just before an event is shown. */
export interface PromptTrigger {
  /** Who is asked. When that seat is a bot, nobody is, unless it `isForAnyone`. */
  readonly seat: Seat;
  /** It concerns the whole table, as comparing the scores does. */
  readonly isForAnyone?: boolean;
  /** Never left out for the sake of pace. */
  readonly essential?: boolean;
  /** Part of the final scoring, of which a worked example shows only the first. */
  readonly isClosing?: boolean;
  /** Pure: the same settings give the same prompts. May be empty. */
  prompts(settings: PromptSettings): readonly Prompt[];
}
