import type { Display } from '../../../learning/display';
import { minusEquation } from '../../../learning/equations';
import { frames } from '../../../learning/icons';
import type { Question, Slips } from '../../../learning/prompt';
import type { Fit } from '../../../learning/prompt-spec';
import { walkFrom } from '../../../learning/questions/numbers';
import { say as sayCounting } from '../../../learning/questions/words';
import { howMany } from '../../../learning/specs/count';
import { takeFrom } from '../../../learning/specs/difference';
import { strengthOf } from '../tokens';
import { backs, say } from '../words';
import { reaching, step, type Step } from './scoring-kinds';
import { spotsOf, type Table } from './table';

/** More tokens than this fit beside the guide only as small backs. */
const MOST_PICTURED = 5;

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
export function takeAwaySteps(table: Table, total: number): Step[] {
  const { scoring, right, wrong, sorted, settings } = table;
  const taken = wrong.length;
  if (taken === 0 || total === 0) return [];
  const left = total - taken;
  const covered = scoring === 'count' ? right.slice(0, taken) : [];
  const fact = {
    say:
      left > 0
        ? say('take.done', { taken, left: sayCounting('fact.left', { count: left }) })
        : say('take.nothing-left'),
    figure: [frames([total], Math.min(total, taken))],
    ...(left >= 0 && { equation: minusEquation(total, taken, left) }),
    marks: { ...sorted, flipped: true, dimmed: spotsOf(covered) },
  };
  const kind = settings.levels.subtract <= 2 ? 'pair-off' : countsBack(table) ? 'count-back' : 'take-away';
  const taking = step(kind, settings, (fit) => ({
    numbers: [total, taken],
    largest: total,
    questions: howManyLeft(table, total, fit),
    fact,
    answered: sayCounting('fact.left', { count: left }),
  }));
  const counting = () =>
    step('count-wrong', settings, (fit) => ({
      numbers: [taken],
      largest: taken,
      questions: howManyToTake(table, fit),
      fact,
    }));
  return [reaching(Math.max(0, left), taking.isOpen ? taking : counting())];
}

function howManyLeft(table: Table, total: number, fit: Fit): Question[] {
  const { scoring, wrong, sorted } = table;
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
  const questions = takeFrom({ ask, from: total, taken: wrong.length, slips }, fit);
  if (!countsBack(table)) return questions;

  const { from, to, direction } = walkFrom(total, Math.max(0, total - wrong.length - 1));
  return questions.map((question) => ({
    ...question,
    input: { kind: 'walk', from, to, origin: total, direction },
    slips: question.slips.filter(({ answer }) => answer >= from && answer < total),
  }));
}

function howManyToTake(table: Table, fit: Fit): Question[] {
  const { scoring, settings, wrong, sorted } = table;
  const figure = wrong.map(({ colour }) => ({ kind: 'plain-token', colour }) as const);
  const words = say(settings.levels.subtract <= 2 ? 'take.count' : 'take.how-many');
  const slip = {
    slip: 'took-strengths',
    answer: strengthOf(wrong),
    response: takeAwayResponses(table, 0).strengths,
  } as const;
  const spots = spotsOf(wrong);
  const pictured = wrong.length > MOST_PICTURED ? [backs(wrong.length)] : figure;
  const ask = { say: words, figure: pictured, marks: { ...sorted, lit: spots } };
  return howMany({ ask, count: wrong.length, things: { spots }, slips: scoring === 'count' ? [] : [slip] }, fit);
}
