import type { Equation } from '../../../learning/display';
import { frames } from '../../../learning/icons';
import type { Slips } from '../../../learning/prompt';
import { keysFor, numberQuestion, walkFrom } from '../../../learning/questions/numbers';
import { say } from '../words';
import { hairWorth } from '../score';
import { strengthOf } from '../tokens';
import { countedTokens } from './gather';
import { hairRule, leftOutHair } from './hair';
import { reaching, step, type Step } from './scoring-kinds';
import { spotsOf, type Table } from './table';
import { takeAwayResponses } from './take-away';

/** The whole potion at once, unsorted. Null when it would pass below zero, which needs the guide's words. */
export function wholeScore(table: Table): Step | null {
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

  const slips = slipsOf(table, score);
  const question = numberQuestion({
    strip: keysFor(
      6,
      score,
      slips.map(({ answer }) => answer),
    ),
    answer: score,
    equation: [...terms, '=', '?'],
    slips,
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
  const fact = { say: say('whole.done', { total: score }), equation: [...terms, '=', score] as const, figure, marks };
  const spec = { numbers: [worth, taken, Math.abs(hair)], largest: score, questions: [question], fact };
  return reaching(
    score,
    step('whole-score', settings, () => spec),
  );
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
    // Stopping at the right tokens leaves out two steps, and the help is for the one that she is furthest off by.
    worth > score && wrong.length > 0
      ? { slip: 'no-take-away', answer: worth, response: kept }
      : { slip: 'left-out-hair', answer: worth, response: leftOutHair(table) },
  ];
  if (scoring === 'count') return inAnyScoring;
  return [
    ...inAnyScoring,
    { slip: 'took-strengths', answer: Math.max(0, score + wrong.length - strengthOf(wrong)), response: strengths },
    { slip: 'counted-tokens', answer: Math.max(0, score - worth + right.length), response: intoPips },
    ...(worth > right.length ? [{ slip: 'counted-tokens', answer: right.length, response: intoPips } as const] : []),
  ];
}
