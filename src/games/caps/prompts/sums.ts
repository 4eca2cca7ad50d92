import type { Display } from '../../../learning/display';
import { minusEquation, sumEquation } from '../../../learning/equations';
import { frames, pipDie, text } from '../../../learning/icons';
import type { Input } from '../../../learning/answers';
import { gapQuestion } from '../../../learning/questions/amounts';
import { numberQuestion, STRIP_ROW, stripAround, TO_TEN } from '../../../learning/questions/numbers';
import { say } from '../../../learning/questions/words';
import { circleSpot } from '../spots';
import { YARD } from '../turn';
import { crossesTen, dieOf, inCircles, isPlainSum, landed, mirrored, partWay, type CountedMove } from './count';
import { countQuestion, pickAlong } from './count-question';
import type { Draft } from './draft';

function moveSum(move: CountedMove, picture: Pick<Display, 'figure'>, input: Input): Draft | null {
  const { from, roll, to } = move;
  if (from === YARD || !isPlainSum(move)) return null;
  const ask = { say: say('ask.sum', { a: from, b: roll }), equation: sumEquation([from, roll], '?'), ...picture };
  const questions = [countQuestion(inCircles(move), ask, input)];
  return {
    numbers: [from, roll],
    largest: to,
    questions,
    done: { ...landed(move, say('done.added', { a: from, b: roll, total: to })), ...picture },
  };
}

export const addPips = (move: CountedMove): Draft | null =>
  moveSum(move, { figure: [frames([move.from, move.roll])] }, pickAlong(inCircles(move)));

/** Two rows, so that starting again from 1 or taking away can show. */
export const addMove = (move: CountedMove): Draft | null =>
  moveSum(move, {}, { kind: 'pick', ...stripAround(move.from, 2 * STRIP_ROW) });

/** Two rows, so that she can land in the wrong ten. */
export function bigSum(move: CountedMove): Draft | null {
  const { from } = move;
  if (!crossesTen(move) && from < 20) return null;
  const first = Math.max(0, from - 9);
  const strip = { from: first, to: first + 2 * STRIP_ROW - 1, origin: from };
  return moveSum(move, {}, { kind: 'pick', ...mirrored(strip, inCircles(move)) });
}

export function makeTen(move: CountedMove): Draft | null {
  const { from, roll, to } = move;
  if (!isPlainSum(move) || from >= 10 || to <= 10) return null;
  const toTen = 10 - from;
  const rest = roll - toTen;
  const marks = { ghost: circleSpot(from), cursor: circleSpot(10) };
  const fill = gapQuestion(
    { say: say('ask.to-ten', { from, ten: 10 }), equation: [from, '+', '?', '=', 10], marks },
    from,
    10,
  );
  const goOn = numberQuestion({
    ask: { say: say('ask.past-ten'), figure: [text(10), text('+'), dieOf(move, toTen)], marks },
    hint: { say: say('hint.past-ten', { rest }), equation: sumEquation([10, rest], '?') },
    strip: mirrored(stripAround(10), inCircles(move)),
    answer: to,
    countFrom: 10,
  });
  const done = landed(move, say('done.by-ten', { a: from, b: roll, total: to }));
  return {
    numbers: [from, roll],
    largest: to,
    questions: [fill, { ...goOn, together: { ...goOn.together, figure: [text(10), text('+'), pipDie(rest)] } }],
    done: { ...done, figure: [frames([from, roll])] },
  };
}

/** Part of the roll is taken as made; `turn` varies how much. A roll of 1 gives 1 − 1. */
export const hopsMade = ({ roll }: CountedMove, turn: number): number => 1 + (turn % Math.max(1, roll - 1));

export function hopsLeft(move: CountedMove, turn: number, withPips: boolean): Draft {
  const { roll } = move;
  const made = hopsMade(move, turn);
  const left = roll - made;
  const figure = [frames([roll], made)];
  const question = numberQuestion({
    ask: {
      say: say('ask.hops-left', { roll, made }),
      equation: minusEquation(roll, made, '?'),
      ...(withPips && { figure }),
      marks: partWay(move, made),
    },
    hint: { say: say('hint.not-crossed'), figure },
    strip: TO_TEN,
    answer: left,
    countFrom: roll,
  });
  return {
    numbers: [roll, made],
    largest: roll,
    questions: [question],
    done: {
      say: say('done.left', { whole: roll, part: made, left }),
      equation: minusEquation(roll, made, left),
      figure,
    },
    after: landed(move),
  };
}
