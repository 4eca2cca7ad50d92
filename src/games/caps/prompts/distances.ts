import { at, range } from '../../../core/lists';
import type { Equation, KeyedDisplay } from '../../../learning/display';
import { comparison, minusEquation } from '../../../learning/equations';
import { text } from '../../../learning/icons';
import { LARGEST_NUMBER } from '../../../learning/prompt-spec';
import type { KeyedMessage } from '../../../learning/message';
import { gapQuestion } from '../../../learning/specs/difference';
import { mostFound, mostQuestion } from '../../../learning/questions/comparison';
import { TO_TEN } from '../../../learning/questions/numbers';
import { label, say } from '../../../learning/questions/words';
import { circleSpot } from '../spots';
import { capOn, inCircles, isPlainSum, landed, mirrored, partWay, type CountedMove, type Rival } from './count';
import type { Fit, PromptSpec } from '../../../learning/prompt-spec';
import { hopsMade } from './sums';

type Write = (gap: number | '?') => Equation;

/** The move is shown first, and the question looks on from its landing circle to `target`. */
function lookAhead(move: CountedMove, target: number, ask: KeyedDisplay, write: Write, deed: KeyedMessage): PromptSpec {
  const { to } = move;
  const marks = { ghost: circleSpot(move.from), cursor: circleSpot(to), lit: [circleSpot(target)] };
  const question = gapQuestion({ ...ask, equation: write('?'), marks }, to, target, { level: 5 });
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
    fact: { say: deed, equation: write(target - to), marks },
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

export function catchUp(move: CountedMove): PromptSpec | null {
  const rival = rivalAhead(move);
  if (!rival) return null;
  const { circle } = rival;
  const hops = circle - move.to;
  const isOneRoll = hops <= 6;
  const ask = { say: say(isOneRoll ? 'ask.catch-up' : 'ask.gap', { circle }), figure: chasing(move, rival) };
  const deed = isOneRoll ? say('fact.catch-up', { roll: hops }) : say('fact.missing', { part: hops });
  return lookAhead(move, circle, ask, (gap) => [move.to, '+', gap, '=', circle], deed);
}

export function gap(move: CountedMove): PromptSpec | null {
  const rival = rivalAhead(move);
  if (!rival || rival.circle <= 10) return null;
  const { circle } = rival;
  const ask = { say: say('ask.gap', { circle }), figure: chasing(move, rival) };
  const deed = say('fact.hops', { count: circle - move.to });
  return lookAhead(move, circle, ask, (left) => minusEquation(circle, move.to, left), deed);
}

export function missingPart(move: CountedMove, fit: Fit): PromptSpec | null {
  const { to } = move;
  const ten = to - (to % 10) + 10;
  if (!isPlainSum(move) || ten > Math.min(LARGEST_NUMBER[5], move.lastCircle)) return missingHops(move, fit);
  const deed = say('fact.missing', { part: ten - to });
  return lookAhead(move, ten, { say: say('ask.to-ten', { from: to, ten }) }, (part) => [to, '+', part, '=', ten], deed);
}

function missingHops(move: CountedMove, fit: Fit): PromptSpec | null {
  const { roll } = move;
  if (roll < 2) return null;
  const made = hopsMade(move, fit);
  const write: Write = (part) => [made, '+', part, '=', roll];
  const ask = { say: say('ask.hops-left', { roll, made }), equation: write('?'), marks: partWay(move, made) };
  return {
    numbers: [made, roll],
    largest: roll,
    questions: [gapQuestion(ask, made, roll, fit)],
    fact: { say: say('fact.missing', { part: roll - made }), equation: write(roll - made) },
    after: landed(move),
  };
}

/** Her own move against one that trades a head start for a smaller roll, so that neither number alone tells. */
export function further(move: CountedMove, { turn }: Fit): PromptSpec | null {
  const { from, roll, to } = move;
  // The other move must start on the track too.
  if (!isPlainSum(move) || from < (roll > 3 ? 1 : 6)) return null;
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
    fact: { ...mostFound(ends), equation: comparison(at(ends, 0), at(ends, 1)) },
    after: landed(move),
  };
}
