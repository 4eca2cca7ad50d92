import type { Equation, Icon } from '../../learning/display';
import { wordsOf } from '../questions';

export interface Weighing {
  /** `rows`: she says which row is more. `beads` and `weight`: she levels the scales with those. */
  readonly form: 'rows' | 'sign' | 'beads' | 'weight' | 'free';
  /** What is on each pan, or in each row. */
  readonly left: readonly number[];
  readonly right: readonly number[];
  readonly cards: readonly number[];
  /** The row that has fewer is spread out to be the longer. */
  readonly isSpread?: boolean;
}

/** An answer is the place of its sign here: the left is less, the same, or more. */
export const SIGNS = ['<', '=', '>'] as const;
export const [LESS, SAME, MORE] = [0, 1, 2];

export const { say, describe } = wordsOf('scales');

export const RED: Icon = { kind: 'bead', colour: 'red' };
export const BLUE: Icon = { kind: 'bead', colour: 'blue' };
export const written = (parts: readonly number[]): Equation =>
  parts.flatMap((part, n): Equation => (n === 0 ? [part] : ['+', part]));
export const pans = (left: readonly number[], right: readonly number[]) =>
  describe('pans', { left: left.join(' + '), right: right.join(' + ') });
