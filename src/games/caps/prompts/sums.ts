import type { Display } from '../../../learning/display';
import { minusEquation, sumEquation } from '../../../learning/equations';
import { frames, pipDie, text } from '../../../learning/icons';
import type { Input } from '../../../learning/answers';
import { gapQuestion, takeSpec } from '../../../learning/specs/difference';
import { numberQuestion, STRIP_ROW, stripAround } from '../../../learning/questions/numbers';
import { say } from '../../../learning/questions/words';
import { circleSpot } from '../spots';
import { YARD } from '../turn';
import {
  crossesTen,
  dieOf,
  inCircles,
  isPlainSum,
  landed,
  mirrored,
  partWay,
  withinBoard,
  type CountedMove,
} from './count';
import { countQuestion, pickAlong } from './count-question';
import type { Fit, PromptSpec } from '../../../learning/prompt-spec';

function moveSum(move: CountedMove, picture: Pick<Display, 'figure'>, input: Input): PromptSpec | null {
  const { from, roll, to } = move;
  if (from === YARD || !isPlainSum(move)) return null;
  const ask = { say: say('ask.sum', { a: from, b: roll }), equation: sumEquation([from, roll], '?'), ...picture };
  const questions = [countQuestion(inCircles(move), ask, input)];
  return {
    numbers: [from, roll],
    largest: to,
    questions,
    fact: { ...landed(move, say('fact.added', { a: from, b: roll, total: to })), ...picture },
  };
}

export const addPips = (move: CountedMove): PromptSpec | null =>
  moveSum(move, { figure: [frames([move.from, move.roll])] }, pickAlong(inCircles(move)));

/** Two rows, so that starting again from 1 or taking away can show. */
export const addMove = (move: CountedMove): PromptSpec | null =>
  moveSum(move, {}, { kind: 'pick', ...stripAround(move.from, 2 * STRIP_ROW) });

/** Two rows, so that she can land in the wrong ten. */
export function bigSum(move: CountedMove): PromptSpec | null {
  const { from } = move;
  if (!crossesTen(move) && from < 20) return null;
  const first = Math.max(0, from - 9);
  const strip = { from: first, to: first + 2 * STRIP_ROW - 1, origin: from };
  return moveSum(move, {}, { kind: 'pick', ...mirrored(withinBoard(strip, move), inCircles(move)) });
}

export function makeTen(move: CountedMove, fit: Fit): PromptSpec | null {
  const { from, roll, to } = move;
  if (!isPlainSum(move) || from >= 10 || to <= 10) return null;
  const toTen = 10 - from;
  const rest = roll - toTen;
  const marks = { ghost: circleSpot(from), cursor: circleSpot(10) };
  const fill = gapQuestion(
    { say: say('ask.to-ten', { from, ten: 10 }), equation: [from, '+', '?', '=', 10], marks },
    from,
    10,
    fit,
  );
  const strip = mirrored(withinBoard(stripAround(10), move), inCircles(move));
  const goOn = numberQuestion({
    ask: { say: say('ask.past-ten'), figure: [text(10), text('+'), dieOf(move, toTen)], marks },
    hint: { say: say('hint.past-ten', { rest }), equation: sumEquation([10, rest], '?') },
    strip,
    answer: to,
    together: {
      say: say('together.count'),
      figure: [text(10), text('+'), pipDie(rest)],
      walk: { ...strip, direction: 1, until: to },
    },
  });
  const done = landed(move, say('fact.by-ten', { a: from, b: roll, total: to }));
  return {
    numbers: [from, roll],
    largest: to,
    questions: [fill, goOn],
    fact: { ...done, figure: [frames([from, roll])] },
  };
}

/** Part of the roll is taken as made; `turn` varies how much. A roll of 1 gives 1 − 1. */
export const hopsMade = ({ roll }: CountedMove, { turn }: Fit): number => 1 + (turn % Math.max(1, roll - 1));

export function hopsLeft(move: CountedMove, fit: Fit): PromptSpec {
  const { roll } = move;
  const made = hopsMade(move, fit);
  const ask = {
    say: say('ask.hops-left', { roll, made }),
    equation: minusEquation(roll, made, '?'),
    figure: fit.level <= 3 ? [frames([roll], made)] : [],
    marks: partWay(move, made),
  };
  return { ...takeSpec({ ask, from: roll, taken: made }, fit), after: landed(move) };
}
