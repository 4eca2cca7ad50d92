import type { Equation } from './display';

export const sumEquation = (parts: readonly number[], total: number | '?'): Equation => [
  ...parts.flatMap((part, index): Equation => (index === 0 ? [part] : ['+', part])),
  '=',
  total,
];

export const minusEquation = (from: number, taken: number, left: number | '?'): Equation => [
  from,
  '−',
  taken,
  '=',
  left,
];

export const comparison = (a: number, b: number): Equation => [a, a > b ? '>' : a < b ? '<' : '=', b];

/** The equation, if there is one, with `answer` in place of its `?`. */
export const solved = (equation: Equation | undefined, answer: number): { readonly equation?: Equation } =>
  equation ? { equation: equation.map((part) => (part === '?' ? answer : part)) } : {};
