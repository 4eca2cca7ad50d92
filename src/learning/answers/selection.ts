import { at, last, sum } from '../../core/lists';
import type { AnswerType, Entry, Key } from './answer-type';
import { optionKey, type Options } from './choice';
import { READY } from './heap';

export interface Selection extends Options {
  /** How many she takes; the last of them answers. Without it a set waits for "done", and an order takes all. */
  readonly length?: number;
}

type SelectionAnswer = AnswerType<Selection, readonly number[]>;

/** Enough to tell two orders apart, in a number that any spreadsheet keeps whole. */
const SUMMARY_DIGITS = 9;

const marked = ({ options }: Options, entry: Entry): Key[] =>
  options.map((option) => ({ ...optionKey(option), state: entry.includes(option.value) ? 'chosen' : undefined }));

const valuesOf = ({ options }: Options): number[] => options.map(({ value }) => value);

function toggle(entry: Entry, value: number, length: number | undefined) {
  const taken = entry.includes(value) ? entry.filter((each) => each !== value) : [...entry, value];
  return taken.length === length ? { answer: taken } : { entry: taken };
}

/** She marks some of the options, and may unmark them. Its summary is the sum of their values. */
export const setAnswer: SelectionAnswer = {
  layout: 'picks',
  keys: (input, entry) => [...marked(input, entry), ...(input.length ? [] : [READY])],
  taps: (input, entry) => [...valuesOf(input), ...(entry.length > 0 && !input.length ? [READY.tap] : [])],
  press: ({ length }, entry, tap) => (tap === 'done' ? { answer: entry } : toggle(entry, tap, length)),
  towards: (_, entry, goal) => goal.find((value) => !entry.includes(value)) ?? 'done',
  isSame: (given, right) => given.length === right.length && given.every((value) => right.includes(value)),
  summary: sum,
};

/** She lays options in a row, and may take the latest back. Its summary is their digits, written one after another. */
export const orderAnswer: SelectionAnswer = {
  layout: 'picks',
  keys: marked,
  taps: (input, entry) => valuesOf(input).filter((value) => !entry.includes(value) || value === last(entry)),
  press: ({ options, length = options.length }, entry, tap) =>
    tap === 'done' ? { entry } : toggle(entry, tap, length),
  towards: (_, entry, goal) => at(goal, entry.length),
  isSame: (given, right) => given.every((value, place) => value === right[place]),
  summary: (answer) => Number(answer.join('').replace(/-\d/g, '').slice(0, SUMMARY_DIGITS)),
};
