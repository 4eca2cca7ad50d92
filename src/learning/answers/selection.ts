import { at } from '../../core/lists';
import type { AnswerType, Entry, Key } from './answer-type';
import { optionKey, type Options } from './choice';
import { DONE } from './walk';

type Selection = AnswerType<Options, readonly number[]>;

const marked = ({ options }: Options, entry: Entry): Key[] =>
  options.map((option) => ({ ...optionKey(option), state: entry.includes(option.value) ? 'chosen' : undefined }));

const valuesOf = ({ options }: Options): number[] => options.map(({ value }) => value);

/** She marks one or more of the options, may unmark them, and says "done". Its summary is how many she took. */
export const setAnswer: Selection = {
  layout: 'picks',
  keys: (input, entry) => [...marked(input, entry), DONE],
  taps: (input, entry) => [...valuesOf(input), ...(entry.length > 0 ? [DONE.tap] : [])],
  press(_, entry, tap) {
    if (tap === 'done') return { answer: entry };
    return { entry: entry.includes(tap) ? entry.filter((value) => value !== tap) : [...entry, tap] };
  },
  towards: (_, entry, goal) => goal.find((value) => !entry.includes(value)) ?? 'done',
  isSame: (given, right) => given.length === right.length && given.every((value) => right.includes(value)),
  summary: (answer) => answer.length,
};

/** She taps every option in turn, and the last tap answers. Its summary is how many she put in rising order. */
export const orderAnswer: Selection = {
  layout: 'picks',
  keys: marked,
  taps: (input, entry) => valuesOf(input).filter((value) => !entry.includes(value)),
  press({ options }, entry, tap) {
    const placed = tap === 'done' ? entry : [...entry, tap];
    return placed.length === options.length ? { answer: placed } : { entry: placed };
  },
  towards: (_, entry, goal) => at(goal, entry.length),
  isSame: (given, right) => given.every((value, place) => value === right[place]),
  summary: (answer) => answer.filter((value, place) => place === 0 || value > at(answer, place - 1)).length,
};
