import { message } from '../message';
import type { AnswerType, Entry, Key } from './answer-type';
import { cells, type Strip } from './number';
import { SCORED_AS_NUMBER } from './one-tap';

/** One tap a step from `origin`. */
export interface Walk extends Strip {
  readonly origin: number;
  readonly direction: 1 | -1;
}

export const DONE: Key = { tap: 'done', label: message('play:label.done'), icons: [] };

export const positionOf = ({ origin, direction }: Walk, entry: Entry): number => origin + direction * entry.length;

/** She walks and then says "done", so she can stop short or overshoot. */
export const walkAnswer: AnswerType<Walk, number> = {
  ...SCORED_AS_NUMBER,
  layout: 'strip',
  keys(walk, entry) {
    const here = positionOf(walk, entry);
    const walked = cells(walk).map((cell): Key => {
      if (cell.tap === here) return { ...cell, state: 'here' };
      return entry.includes(cell.tap) ? { ...cell, state: 'walked' } : cell;
    });
    return [...walked, DONE];
  },
  taps(walk, entry) {
    const next = positionOf(walk, entry) + walk.direction;
    // "Done" before the first step is a stray tap, not an answer.
    return [...(next >= walk.from && next <= walk.to ? [next] : []), ...(entry.length > 0 ? [DONE.tap] : [])];
  },
  press: (walk, entry, tap) => (tap === 'done' ? { answer: positionOf(walk, entry) } : { entry: [...entry, tap] }),
  towards(walk, entry, goal) {
    const here = positionOf(walk, entry);
    return here === goal ? 'done' : here + walk.direction;
  },
};
