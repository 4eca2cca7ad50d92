import type { Seat } from '../core/seats';
import type { Answer, Input, Walk } from './answers';
import type { Display } from './display';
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
  /** Any of these is right; most questions have one. */
  readonly answers: readonly A[];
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
  /** She is answering for a bot, so of a long working she is asked only the end. */
  readonly brisk?: boolean;
}

/** A chance to ask something, just before an event is shown. */
export interface PromptTrigger {
  /** Who is asked. When that seat is a bot, nothing is asked, unless it is `shared`. */
  readonly seat: Seat;
  /** The children take turns to answer for a bot. */
  readonly shared: boolean;
  /** Never left out for the sake of pace. */
  readonly essential: boolean;
  /** Pure: the same settings give the same prompts. May be empty. */
  prompts(settings: PromptSettings): readonly Prompt[];
}
