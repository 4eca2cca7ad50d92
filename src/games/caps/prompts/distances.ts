import { at, range } from '../../../core/lists';
import type { Display, Equation } from '../../../learning/display';
import { comparison, minusEquation } from '../../../learning/equations';
import { text } from '../../../learning/icons';
import { LARGEST_NUMBER } from '../../../learning/kinds';
import type { KeyedMessage } from '../../../learning/message';
import { gapQuestion } from '../../../learning/questions/amounts';
import { mostFound, mostQuestion } from '../../../learning/questions/comparison';
import { TO_TEN } from '../../../learning/questions/numbers';
import { label, say } from '../../../learning/questions/words';
import { circleSpot } from '../spots';
import { capOn, inCircles, isPlainSum, landed, mirrored, partWay, type CountedMove, type Rival } from './count';
import type { Draft } from './draft';
import { hopsMade } from './sums';

type Write = (gap: number | '?') => Equation;

/** The move is shown first, and the question looks on from its landing circle to `target`. */
function lookAhead(move: CountedMove, target: number, ask: Display, write: Write, deed: KeyedMessage): Draft {
  const { to } = move;
  const marks = { cursor: circleSpot(to), lit: [circleSpot(target)] };
  const question = gapQuestion({ ...ask, equation: write('?'), marks }, to, target);
  const circles = { spots: (hops: number) => inCircles(move).spots(to + hops) };
  const walk = { ...mirrored(TO_TEN, circles), origin: 0, direction: 1, until: target - to } as const;
  return {
    numbers: [to, target],
    largest: target,
    before: landed(move),
    questions: [
      {
        ...question,
        hint: { ...question.hint, marks: { ...marks, lit: range(to + 1, target).map(circleSpot) } },
        together: { say: say('together.count'), walk },
      },
    ],
    done: { say: deed, equation: write(target - to), marks },
  };
}

/** Looking ahead is true only if the cap is going to stay where it lands. */
function rivalAhead(move: CountedMove): Rival | undefined {
  if (!isPlainSum(move) || move.taken.includes(move.to)) return undefined;
  const ahead = move.rivals.filter(({ circle }) => circle > move.to && circle <= move.to + TO_TEN.to);
  return ahead.sort((a, b) => a.circle - b.circle)[0];
}

const chasing = (move: CountedMove, rival: Rival) => [
  capOn(move.colour, move.to),
  text('→'),
  capOn(rival.colour, rival.circle),
];

export function catchUp(move: CountedMove): Draft | null {
  const rival = rivalAhead(move);
  if (!rival) return null;
  const { circle } = rival;
  const hops = circle - move.to;
  const isOneRoll = hops <= 6;
  const ask = { say: say(isOneRoll ? 'ask.catch-up' : 'ask.gap', { circle }), figure: chasing(move, rival) };
  const deed = isOneRoll ? say('done.catch-up', { roll: hops }) : say('done.missing', { part: hops });
  return lookAhead(move, circle, ask, (gap) => [move.to, '+', gap, '=', circle], deed);
}

export function gap(move: CountedMove): Draft | null {
  const rival = rivalAhead(move);
  if (!rival || rival.circle <= 10) return null;
  const { circle } = rival;
  const ask = { say: say('ask.gap', { circle }), figure: chasing(move, rival) };
  const deed = say('done.left', { whole: circle, part: move.to, left: circle - move.to });
  return lookAhead(move, circle, ask, (left) => minusEquation(circle, move.to, left), deed);
}

export function missingPart(move: CountedMove, turn: number): Draft | null {
  const { to } = move;
  const ten = to - (to % 10) + 10;
  if (!isPlainSum(move) || ten > LARGEST_NUMBER[5]) return missingHops(move, turn);
  const deed = say('done.missing', { part: ten - to });
  return lookAhead(move, ten, { say: say('ask.to-ten', { from: to, ten }) }, (part) => [to, '+', part, '=', ten], deed);
}

function missingHops(move: CountedMove, turn: number): Draft | null {
  const { roll } = move;
  if (roll < 2) return null;
  const made = hopsMade(move, turn);
  const write: Write = (part) => [made, '+', part, '=', roll];
  const ask = { say: say('ask.hops-left', { roll, made }), equation: write('?'), marks: partWay(move, made) };
  return {
    numbers: [made, roll],
    largest: roll,
    questions: [gapQuestion(ask, made, roll)],
    done: { say: say('done.missing', { part: roll - made }), equation: write(roll - made) },
    after: landed(move),
  };
}

/** Her own move against one that trades a head start for a smaller roll, so that neither number alone tells. */
export function further(move: CountedMove, turn: number): Draft | null {
  const { from, roll, to } = move;
  if (!isPlainSum(move) || from < 6) return null;
  const otherRoll = roll > 3 ? roll - 3 : roll + 3;
  const otherTo = Math.min(move.lastCircle, to + at([1, -1, 2, 0, -2], (turn + from) % 5));
  const own = { from, roll };
  const other = { from: otherTo - otherRoll, roll: otherRoll };
  const moves = (turn + roll) % 2 === 0 ? [own, other] : [other, own];
  const items = moves.map(({ from: a, roll: b }, value) => ({
    value,
    amount: a + b,
    icons: [text(`${a} + ${b}`)],
    label: label('move', { a, b }),
  }));
  const ends = items.map(({ amount }) => amount);
  const question = mostQuestion(say('ask.further'), items);
  const figure = [text(`${from} + ${roll} = ${to}`)];
  return {
    numbers: moves.flatMap((some) => [some.from, some.roll]),
    largest: Math.max(...ends),
    questions: [{ ...question, hint: { say: say('hint.one-sum', { a: from, b: roll, total: to }), figure } }],
    done: { ...mostFound(ends), equation: comparison(at(ends, 0), at(ends, 1)) },
    after: landed(move),
  };
}
