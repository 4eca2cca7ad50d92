import { sum } from '../../../core/lists';
import type { KeyedDisplay } from '../../../learning/display';
import { minusEquation, sumEquation } from '../../../learning/equations';
import { frames } from '../../../learning/icons';
import type { Brief, Slips } from '../../../learning/prompt';
import type { KindName } from './kinds';
import { addUp, howMany, takeFrom } from './questions';
import { say, type Task } from './task';

export function countTask(kind: KindName, brief: Brief, count: number, ask: KeyedDisplay): Task {
  const fact = { ...ask, say: say('fact.in-all', { total: count }) };
  return { kind, numbers: [count], questions: howMany(brief, count, ask), fact };
}

export function sumTask(
  kind: KindName,
  brief: Brief,
  addends: readonly number[],
  ask: KeyedDisplay,
  slips?: Slips,
): Task {
  const total = sum(addends);
  const equation = sumEquation(addends, total);
  const fact = { say: say('fact.together', { total }), figure: [frames(addends)], equation, marks: ask.marks };
  return { kind, numbers: addends, questions: addUp(brief, addends, ask, slips), fact };
}

export function takeTask(
  kind: KindName,
  brief: Brief,
  numbers: readonly [from: number, taken: number],
  ask: KeyedDisplay,
  slips?: Slips,
): Task {
  const [from, taken] = numbers;
  const left = from - taken;
  const fact = {
    say: say('fact.left', { left }),
    figure: [frames([from], taken)],
    equation: minusEquation(from, taken, left),
  };
  return { kind, numbers, questions: takeFrom(brief, from, taken, ask, slips), fact };
}
