import type { Display, Icon } from '../../../learning/display';
import { minusEquation, sumEquation } from '../../../learning/equations';
import { frames, text } from '../../../learning/icons';
import type { Slips } from '../../../learning/prompt';
import type { Scoring } from '../tokens';
import { hairWorth } from '../score';
import { HAIR_SPOT } from '../spots';
import type { Hair } from '../tokens';
import { addUp, takeFrom } from './questions';
import type { Table } from './table';
import { say, type Task } from './task';

/** The hair with its worth beside it, and the rule in words. */
export function hairRule(hair: Hair, scoring: Scoring) {
  const worth = hairWorth(hair, scoring);
  const figure: Icon[] = [{ kind: 'hair', hair }, text(worth > 0 ? `+${worth}` : '−1')];
  return { worth, rule: hair === 'prince' ? say('hair.prince', { worth }) : say('hair.horse'), figure };
}

export function leftOutHair(table: Table): Display {
  const { rule, figure } = hairRule(table.potion.hair, table.scoring);
  return { say: say('slip.left-out-hair', { rule }), figure, marks: { ...table.sorted, lit: [HAIR_SPOT] } };
}

export function hairTask(table: Table, total: number, flipped: boolean): Task {
  const { settings, sorted } = table;
  const { levels } = settings;
  const { worth, rule, figure } = hairRule(table.potion.hair, table.scoring);
  const marks = { ...sorted, flipped, lit: [HAIR_SPOT] };
  const slips: Slips = [{ slip: 'left-out-hair', answer: total, response: { ...leftOutHair(table), marks } }];
  const after = total + worth;
  const told = say('hair.done', { rule, total: after });
  const answered = say('fact.makes', { total: after });

  if (worth > 0) {
    const addends = [total, worth];
    const ask = { say: say('hair.ask', { rule }), ...(levels.add > 3 && { figure }), marks };
    const fact = { say: told, figure: [frames(addends)], equation: sumEquation(addends, after), marks };
    return { kind: 'prince-hair', numbers: addends, questions: addUp(settings, addends, ask, slips), fact, answered };
  }
  const task = { kind: 'horse-hair', numbers: [total, 1], questions: [] } as const;
  if (total === 0) return { ...task, fact: { say: say('hair.nothing-to-take'), figure: figure.slice(0, 1), marks } };
  const equation = minusEquation(total, 1, '?');
  const ask = { say: say('hair.ask', { rule }), ...(levels.subtract > 3 && { figure, equation }), marks };
  return {
    ...task,
    answered,
    questions: takeFrom(settings, total, 1, ask, slips),
    fact: { say: told, figure: [frames([total], 1)], equation: minusEquation(total, 1, after), marks },
  };
}
