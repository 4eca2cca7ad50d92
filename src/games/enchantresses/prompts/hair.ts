import type { Display, Face } from '../../../learning/display';
import { sumEquation } from '../../../learning/questions/amounts';
import { PRINCE_WORTH } from '../score';
import { HAIR_SPOT } from '../spots';
import { addUp, frames, minusEquation, takeFrom, type Slips } from './questions';
import type { Table } from './table';
import { say, type Task } from './task';

/** What the hair adds; below zero for the horse's. */
export const hairWorth = ({ potion, scoring }: Table): number =>
  potion.hair === 'prince' ? PRINCE_WORTH[scoring] : -1;

/** The hair with its worth beside it, and the rule in words. */
export function hairRule(table: Table) {
  const worth = hairWorth(table);
  const { hair } = table.potion;
  const figure: Face[] = [
    { kind: 'hair', hair },
    { kind: 'text', text: worth > 0 ? `+${worth}` : '−1' },
  ];
  return { rule: hair === 'prince' ? say('hair.prince', { worth }) : say('hair.horse'), figure };
}

export function leftOutHair(table: Table): Display {
  const { rule, figure } = hairRule(table);
  return { say: say('slip.left-out-hair', { rule }), figure, marks: { ...table.sorted, lit: [HAIR_SPOT] } };
}

export function hairTask(table: Table, total: number, flipped: boolean): Task {
  const { brief, sorted } = table;
  const { levels } = brief;
  const worth = hairWorth(table);
  const { rule, figure } = hairRule(table);
  const marks = { ...sorted, flipped, lit: [HAIR_SPOT] };
  const slips: Slips = [{ slip: 'left-out-hair', answer: total, response: { ...leftOutHair(table), marks } }];
  const after = total + worth;
  const told = say('hair.done', { rule, total: after });
  const answered = say('fact.makes', { total: after });

  if (worth > 0) {
    const addends = [total, worth];
    const ask = { say: say('hair.ask', { rule }), ...(levels.add > 3 && { figure }), marks };
    const fact = { say: told, figure: [frames(addends)], equation: sumEquation(addends, after), marks };
    return { kind: 'prince-hair', numbers: addends, questions: addUp(brief, addends, ask, slips), fact, answered };
  }
  const task = { kind: 'horse-hair', numbers: [total, 1], questions: [] } as const;
  if (total === 0) return { ...task, fact: { say: say('hair.nothing-to-take'), figure: figure.slice(0, 1), marks } };
  const equation = minusEquation(total, 1, '?');
  const ask = { say: say('hair.ask', { rule }), ...(levels.subtract > 3 && { figure, equation }), marks };
  return {
    ...task,
    answered,
    questions: takeFrom(brief, total, 1, ask, slips),
    fact: { say: told, figure: [frames([total], 1)], equation: minusEquation(total, 1, after), marks },
  };
}
