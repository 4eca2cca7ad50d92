import { at, last } from '../../core/lists';
import { message } from '../message';
import type { AnswerType, Entry, Key } from './answer-type';
import { READY } from './heap';

/** How ink is entered and read belongs to whoever asks for it, so that a game loads none of that. */
export interface Slate {
  readonly pen: Pen;
  /** The numeral that is asked for, in whose favour a doubt is settled. */
  readonly digit: number;
}

export interface Pen {
  /** The ink after one step of the wand, or null where it would leave the slate. */
  step(digit: number, ink: Entry, direction: Direction): Entry | null;
  /** The ink after one stroke of a finger, or null for what is no stroke. */
  stroke(ink: Entry, points: readonly number[]): Entry | null;
  /** The numeral that it shows, `MIRRORED` or `UNREAD`. */
  read(digit: number, ink: Entry): number;
  /** The next step of the numeral, or null when it is finished. */
  next(digit: number, ink: Entry): Direction | null;
  /** More than any numeral takes. */
  isFull(ink: Entry): boolean;
}

export const DIRECTIONS = ['left', 'up', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const UNREAD = -1;
export const MIRRORED = -2;

const WIPE = DIRECTIONS.length;

const KEYS: readonly Key[] = [
  ...DIRECTIONS.map((direction, tap): Key => ({
    tap,
    label: message(`activities:label.wand.${direction}`),
    icons: [{ kind: 'arrow', direction }],
    spot: `wand:${direction}`,
  })),
  { tap: WIPE, label: message('activities:label.wipe'), icons: [{ kind: 'thing', thing: 'sponge' }], spot: 'wipe' },
  READY,
];

/** A numeral is taken as soon as it can be read, and a scribble once there is no more room for it. */
function after({ pen, digit }: Slate, ink: Entry) {
  const read = pen.read(digit, ink);
  return read === digit || pen.isFull(ink) ? { answer: [read, ...ink] } : { entry: ink };
}

/** She writes with a finger, or steers the wand with keys. An answer is what it reads as, its summary, and then its ink. */
export const strokeAnswer: AnswerType<Slate, readonly number[]> = {
  layout: 'picks',
  keys: () => [...KEYS],
  taps: ({ pen, digit }, ink) => [
    ...DIRECTIONS.flatMap((direction, tap) => (pen.step(digit, ink, direction) ? tap : [])),
    ...(ink.length > 0 ? [WIPE, READY.tap] : []),
  ],
  press(slate, ink, tap) {
    const { pen, digit } = slate;
    if (tap === 'done') return { answer: [pen.read(digit, ink), ...ink] };
    return tap === WIPE ? { entry: [] } : after(slate, pen.step(digit, ink, at(DIRECTIONS, tap)) ?? ink);
  },
  takesGesture: () => true,
  gesture(slate, ink, points) {
    const more = slate.pen.stroke(ink, points);
    return more && after(slate, more);
  },
  towards({ pen, digit }, ink) {
    const direction = pen.next(digit, ink);
    return direction ? DIRECTIONS.indexOf(direction) : last(KEYS).tap;
  },
  isSame: (given, right) => given[0] === right[0],
  summary: (answer) => at(answer, 0),
};
