import type { Equation } from '../../../learning/display';
import { frames } from '../../../learning/icons';
import type { Slips } from '../../../learning/prompt';
import { hairWorth } from '../score';
import { strengthOf } from '../tokens';
import { countedTokens } from './gather';
import { hairRule, leftOutHair } from './hair';
import { pickNumber, walkFrom } from './questions';
import { spotsOf, type Table } from './table';
import { takeAwayResponses } from './take-away';
import { say, type Task } from './task';

/** The whole potion at once, unsorted. Null when it would pass below zero, which needs the guide's words. */
export function wholeScore(table: Table): Task | null {
  const { potion, scoring, settings, right, wrong, worth, sorted } = table;
  const { worth: hair, figure: hairFigure } = hairRule(potion.hair, scoring);
  const taken = wrong.length;
  const score = worth - taken + hair;
  if (score < 0 || right.length === 0 || (scoring === 'count' && taken > worth)) return null;

  const hairTerm: Equation = hair > 0 ? ['+', hair] : ['−', 1];
  const wrongTerm: Equation = taken > 0 ? ['−', taken] : [];
  const terms: Equation = taken > worth ? [worth, ...hairTerm, ...wrongTerm] : [worth, ...wrongTerm, ...hairTerm];
  const gained = hair > 0 ? [worth, hair] : [worth];
  const figure = [frames(gained, taken + (hair > 0 ? 0 : 1))];
  const beforeLast = taken > worth ? worth + hair : worth - taken;
  const marks = { ...sorted, flipped: true };

  const questions = pickNumber(settings.levels.add, {
    answer: score,
    equation: [...terms, '=', '?'],
    slips: slipsOf(table, score),
    ask: { say: say('whole.ask'), figure: hairFigure, marks: { ...sorted, sorted: 0 } },
    hint: { say: say('whole.hint', { worth }), marks: { ...sorted, pips: scoring !== 'count', lit: spotsOf(right) } },
    together: {
      say: say('whole.together', { from: beforeLast }),
      equation: [...terms, '=', '?'],
      walk: walkFrom(beforeLast, score),
      figure,
      marks,
    },
  });
  const fact = { say: say('fact.makes', { total: score }), equation: [...terms, '=', score] as const, figure, marks };
  return { kind: 'whole-score', numbers: [worth, taken, Math.abs(hair)], questions, fact };
}

function slipsOf(table: Table, score: number): Slips {
  const { potion, scoring, right, wrong, worth, sorted } = table;
  const { kept, strengths } = takeAwayResponses(table, worth);
  const intoPips = countedTokens(
    right.map(({ strength }) => strength),
    { ...sorted, lit: spotsOf(right) },
  );
  const inAnyScoring: Slips = [
    {
      slip: 'left-out-hair',
      answer: Math.max(0, score - hairWorth(potion.hair, scoring)),
      response: leftOutHair(table),
    },
    { slip: 'no-take-away', answer: score + wrong.length, response: kept },
    { slip: 'no-take-away', answer: score + 2 * wrong.length, response: kept },
    ...(wrong.length > 0 ? [{ slip: 'no-take-away', answer: worth, response: kept } as const] : []),
  ];
  if (scoring === 'count') return inAnyScoring;
  return [
    ...inAnyScoring,
    { slip: 'took-strengths', answer: Math.max(0, score + wrong.length - strengthOf(wrong)), response: strengths },
    { slip: 'counted-tokens', answer: Math.max(0, score - worth + right.length), response: intoPips },
    ...(worth > right.length ? [{ slip: 'counted-tokens', answer: right.length, response: intoPips } as const] : []),
  ];
}
