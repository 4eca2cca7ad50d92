import type { Display } from '../../../learning/display';
import { minusEquation } from '../../../learning/equations';
import { frames } from '../../../learning/icons';
import type { Question, Slips } from '../../../learning/prompt';
import { strengthOf } from '../tokens';
import { backs, howMany, takeFrom, walkFrom } from './questions';
import { spotsOf, type Table } from './table';
import { canBeAsked, say, type Task } from './task';

/** What she is told after leaving the wrong tokens in `total`, and after taking away their strengths. */
export function takeAwayResponses({ wrong, sorted }: Table, total: number): Record<'kept' | 'strengths', Display> {
  const marks = { ...sorted, lit: spotsOf(wrong) };
  return {
    kept: { say: say('slip.no-take-away'), figure: [frames([total], Math.min(total, wrong.length))], marks },
    strengths: { say: say('slip.took-strengths'), figure: [backs(wrong.length)], marks: { ...marks, flipped: true } },
  };
}

/** A walk back cannot show that she would have added, so outside its own lesson it takes turns with the plain question. */
const countsBack = ({ settings }: Table): boolean =>
  settings.levels.subtract === 4 && (settings.kinds.includes('count-back') || settings.asked % 4 === 0);

/** Takes one from `total` for each wrong token. Where that is beyond her, she says how many, and the guide takes them. */
export function takeAwayTasks(table: Table, total: number): Task[] {
  const { scoring, right, wrong, sorted } = table;
  const { levels } = table.settings;
  const taken = wrong.length;
  if (taken === 0 || total === 0) return [];
  const left = total - taken;
  const covered = scoring === 'count' ? right.slice(0, taken) : [];
  const fact = {
    say: left > 0 ? say('take.done', { taken, left }) : say('take.nothing-left'),
    figure: [frames([total], Math.min(total, taken))],
    ...(left >= 0 && { equation: minusEquation(total, taken, left) }),
    marks: { ...sorted, flipped: true, dimmed: spotsOf(covered) },
  };
  const numbers = [total, taken];
  const kind = levels.subtract <= 2 ? 'pair-off' : countsBack(table) ? 'count-back' : 'take-away';
  const task: Task = {
    kind,
    numbers,
    questions: howManyLeft(table, total),
    fact,
    answered: say('fact.left', { left }),
  };
  return [canBeAsked(task) ? task : { kind: 'count-wrong', numbers: [taken], questions: howManyToTake(table), fact }];
}

function howManyLeft(table: Table, total: number): Question[] {
  const { scoring, settings, wrong, sorted } = table;
  const { kept, strengths } = takeAwayResponses(table, total);
  const slips: Slips = [
    { slip: 'no-take-away', answer: total, response: kept },
    { slip: 'no-take-away', answer: total + wrong.length, response: kept },
    ...(scoring === 'count'
      ? []
      : [{ slip: 'took-strengths', answer: Math.max(0, total - strengthOf(wrong)), response: strengths } as const]),
  ];
  const words = countsBack(table) ? 'take.count-back' : scoring === 'count' ? 'take.cover' : 'take.ask';
  const ask = { say: say(words, { total }), marks: { ...sorted, lit: spotsOf(wrong) } };
  const questions = takeFrom(settings, total, wrong.length, ask, slips);
  if (!countsBack(table)) return questions;

  const { from, to, direction } = walkFrom(total, Math.max(0, total - wrong.length - 1));
  return questions.map((question) => ({
    ...question,
    input: { kind: 'walk', from, to, origin: total, direction },
    slips: question.slips.filter(({ answer }) => answer >= from && answer < total),
  }));
}

function howManyToTake(table: Table): Question[] {
  const { scoring, settings, wrong, sorted } = table;
  const figure = settings.levels.count === 1 ? [backs(wrong.length)] : [{ kind: 'sign', sign: 'wrong' } as const];
  const words = say(settings.levels.subtract <= 2 ? 'take.count' : 'take.how-many');
  const slip = {
    slip: 'took-strengths',
    answer: strengthOf(wrong),
    response: takeAwayResponses(table, 0).strengths,
  } as const;
  const ask = { say: words, figure, marks: { ...sorted, lit: spotsOf(wrong) } };
  return howMany(settings, wrong.length, ask, scoring === 'count' ? [] : [slip]);
}
