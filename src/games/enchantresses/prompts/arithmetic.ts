import { sum } from '../../../core/lists';
import type { KeyedDisplay } from '../../../learning/display';
import { minusEquation, sumEquation } from '../../../learning/equations';
import { frames } from '../../../learning/icons';
import type { PromptSettings, Slips } from '../../../learning/prompt';
import type { KindName } from './kinds';
import { addUp, howMany, takeFrom } from './questions';
import { say, type Task } from './task';

export function countTask(kind: KindName, settings: PromptSettings, count: number, ask: KeyedDisplay): Task {
  const fact = { ...ask, say: say('fact.in-all', { total: count }) };
  return { kind, numbers: [count], questions: howMany(settings, count, ask), fact };
}

export function sumTask(
  kind: KindName,
  settings: PromptSettings,
  addends: readonly number[],
  ask: KeyedDisplay,
  slips?: Slips,
): Task {
  const total = sum(addends);
  const equation = sumEquation(addends, total);
  const fact = { say: say('fact.together', { total }), figure: [frames(addends)], equation, marks: ask.marks };
  return { kind, numbers: addends, questions: addUp(settings, addends, ask, slips), fact };
}

export function takeTask(
  kind: KindName,
  settings: PromptSettings,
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
  return { kind, numbers, questions: takeFrom(settings, from, taken, ask, slips), fact };
}
