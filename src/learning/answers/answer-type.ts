import type { Icon, Spot } from '../display';
import type { Message } from '../message';

/** A number or a choice is one number; a set, an order or a stroke is a list of them. */
export type Answer = number | readonly number[];

/** A number is a cell or an option; `done` hands in what has been entered. */
export type Tap = number | 'done';

/** What a finger did on the board that no key can: the points of a stroke, or where a cap was slid to. */
export type Gesture = readonly number[];

export type Pressed<A> = { readonly answer: A } | { readonly entry: Entry };

/** The taps made towards an answer that takes several. */
export type Entry = readonly number[];

/** One thing to press. It never tells whether it is right. */
export interface Key {
  readonly tap: Tap;
  readonly label: Message;
  readonly icons: readonly Icon[];
  readonly spot?: Spot;
  readonly state?: 'origin' | 'walked' | 'here' | 'chosen';
}

/** How one type of answer is entered and scored. The hint ladder knows answers only through this. */
export interface AnswerType<Input, A extends Answer = Answer> {
  readonly layout: 'strip' | 'picks';
  /** After a wrong answer the things stay where she put them, for her to mend. */
  readonly keepsEntry?: boolean;
  keys(input: Input, entry: Entry): Key[];
  /** Of the keys, those that may be pressed now, after these `wrong` answers. */
  taps(input: Input, entry: Entry, wrong: readonly A[]): Tap[];
  /** Takes one of `taps`. */
  press(input: Input, entry: Entry, tap: Tap): Pressed<A>;
  takesGesture?(input: Input): boolean;
  /** Null for one that makes no sense. */
  gesture?(input: Input, entry: Entry, gesture: Gesture): Pressed<A> | null;
  /** The number that the guide names after a tap, if any. */
  counted?(input: Input, entry: Entry, isHelped: boolean): number | null;
  /** The next tap on the way to `goal`, for the guide to point at. */
  towards(input: Input, entry: Entry, goal: A): Tap;
  isSame(given: A, right: A): boolean;
  /** One number, for records and for hosts. */
  summary(answer: A): number;
}
