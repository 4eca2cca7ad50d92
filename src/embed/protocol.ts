export const SOURCE = 'caps-and-cauldrons';
export const VERSION = 1;

/** Every message, in either direction, carries these. */
export interface Envelope {
  readonly source: typeof SOURCE;
  readonly version: typeof VERSION;
}

/** One child's levels and finished lessons. Keep it as it is, and hand it back with `restoreLearner`. */
export type LearnerSnapshot = string;

export interface SittingMessage {
  /** The same until the game or lesson is over, also across a reload. */
  readonly sitting: string;
  /** A game's id; or, where none is played, an activity's or `check`. */
  readonly game: string;
  readonly lesson: string | null;
  readonly seconds: number;
  /** Prompts answered in this sitting, and how many of them at the first try. */
  readonly answered: number;
  readonly firstTry: number;
  /** Null unless the frame's address names a `learner`. */
  readonly state: LearnerSnapshot | null;
}

export interface AnswerMessage extends SittingMessage {
  /** Unique for each prompt, so that a host can store it twice and count it once. */
  readonly id: string;
  /** An opaque id. Names never leave the frame. */
  readonly child: string;
  readonly skill: string;
  readonly level: number;
  readonly kind: string;
  readonly numbers: readonly number[];
  readonly expected: number;
  readonly given: readonly number[];
  /** For a set, an order or a stroke: the answers themselves, of which `expected` and `given` hold a numeric summary. */
  readonly detail?: { readonly expected: readonly number[]; readonly given: readonly (readonly number[])[] };
  readonly outcome: 'first-try' | 'hinted' | 'shown' | 'helped';
}

/** What the game sends, by `type`. */
export interface Messages {
  readonly ready: object;
  readonly answer: AnswerMessage;
  /** `fraction` is a guess from 0 to 1 that never falls. */
  readonly progress: SittingMessage & { readonly fraction: number };
  /** `winners` are seats, counted from 0. */
  readonly completed: SittingMessage & { readonly winners: readonly number[]; readonly reason: 'rules' | 'limit' };
  /** A command was refused, and changed nothing. */
  readonly rejected: { readonly command: string; readonly reason: string };
}

export type MessageOf<Type extends keyof Messages> = { readonly type: Type } & Messages[Type];
export type Message = { [Type in keyof Messages]: MessageOf<Type> }[keyof Messages];

export type Command =
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'setLanguage'; readonly language: string }
  /** A shipped lesson's id, or the contents of a lesson file. */
  | { readonly type: 'loadLesson'; readonly lesson: string | object }
  | { readonly type: 'restoreLearner'; readonly state: LearnerSnapshot };

export const sealed = <Body extends Message | Command>(body: Body): Envelope & Body => ({
  source: SOURCE,
  version: VERSION,
  ...body,
});

/** True of any version's messages: pages hear much else besides. */
export const isOurs = (data: unknown): data is Readonly<Record<string, unknown>> =>
  typeof data === 'object' && data !== null && 'source' in data && data.source === SOURCE;
