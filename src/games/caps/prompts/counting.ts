import { range } from '../../../core/lists';
import { text } from '../../../learning/icons';
import { LARGEST_NUMBER } from '../../../learning/prompt-spec';
import type { Question } from '../../../learning/prompt';
import { howMany } from '../../../learning/specs/count';
import { STRIP_ROW, stripAround, thingsIn } from '../../../learning/questions/numbers';
import { say } from '../../../learning/questions/words';
import { circleSpot } from '../spots';
import { YARD } from '../turn';
import {
  capOn,
  countWithin,
  dieOf,
  inCircles,
  inHops,
  isPlainSum,
  landed,
  mirrored,
  withinBoard,
  type Count,
  type CountedMove,
} from './count';
import { countQuestion, stripOf, walkAlong } from './count-question';
import type { Fit, PromptSpec } from '../../../learning/prompt-spec';

/** She may touch the pips to count them. */
export function aboutDie(move: CountedMove, fit: Fit): PromptSpec {
  const count = move.roll;
  const ask = { say: say(fit.level === 1 ? 'ask.match-pips' : 'ask.name-pips'), figure: [dieOf(move)] };
  return {
    numbers: [count],
    largest: count,
    questions: howMany({ ask, count, things: thingsIn({ kind: 'pips', value: count }, count) }, fit),
    fact: { say: say('fact.pips', { count }), figure: [dieOf(move), text('='), text(count)] },
  };
}

function counted(count: Count, questions: readonly Question[]): PromptSpec {
  const { move, origin, end } = count;
  const deed = count.inHops ? say('fact.hops', { count: end }) : undefined;
  return { numbers: count.inHops ? [end] : [origin, move.roll], largest: end, questions, fact: landed(move, deed) };
}

export function countHops(move: CountedMove): PromptSpec {
  const count = inHops(move);
  const ask = { say: say('ask.count-hops'), figure: [dieOf(move), text('→'), capOn(move.colour)] };
  return counted(count, [countQuestion(count, ask, walkAlong(count))]);
}

/** In hops it would be the same as `countHops`, so there she counts out a numeral, with no pips to go out. */
export function walkCircles(move: CountedMove): PromptSpec {
  const count = countWithin(move, LARGEST_NUMBER[2]);
  const { from, roll, colour } = move;
  const ask = count.inHops
    ? { say: say('ask.count-out', { count: roll }), figure: [text(roll), text('→'), capOn(colour)] }
    : {
        say: say(from === YARD ? 'ask.walk-in' : 'ask.walk', { from, count: roll }),
        figure: [capOn(colour, from), text('+'), dieOf(move)],
      };
  return counted(count, [countQuestion(count, ask, walkAlong(count))]);
}

export function nextCircle(move: CountedMove): PromptSpec {
  const count = countWithin(move, LARGEST_NUMBER[3]);
  return counted(
    count,
    range(0, move.roll - 1).map((made) => nextQuestion(count, made)),
  );
}

/** The count's first hop carries its slips; each later one is helped from the circle that she has reached. */
function nextQuestion(count: Count, made: number): Question {
  const { move } = count;
  const here = count.origin + made;
  const [cursor] = count.spots(here);
  const hop: Count = { ...count, origin: here, end: here + 1, move: { ...move, roll: 1 } };
  const strip = { ...stripOf(count), origin: here };
  const first = count.inHops || move.from === YARD ? 'ask.first-hop' : 'ask.next-first';
  const figure = [dieOf(move, made), text(`${here} → ?`)];
  const marks = { ghost: circleSpot(move.from), ...(cursor && { cursor }) };
  const question = countQuestion(
    hop,
    { say: say(made === 0 ? first : 'ask.next', { from: here }), figure, marks },
    { kind: 'pick', ...strip },
  );
  return {
    ...question,
    slips: made === 0 ? question.slips.map((slip) => ({ ...slip, response: { ...slip.response, figure } })) : [],
    hint: { say: say('hint.next', { from: here }), marks: { ...marks, lit: count.spots(here + 1) } },
    together: {
      say: say('together.count'),
      figure: figure.slice(1),
      walk: { ...strip, direction: 1, until: here + 1 },
    },
    shown: { ...question.shown, marks: { ...marks, lit: count.spots(here + 1) } },
  };
}

export function landing(move: CountedMove): PromptSpec | null {
  if (!isPlainSum(move)) return null;
  const count = inCircles(move);
  const ask = {
    say: say(move.from === YARD ? 'ask.landing-in' : 'ask.landing', { from: move.from }),
    figure: [capOn(move.colour, move.from), text('+'), dieOf(move)],
  };
  // Two rows, so that starting again from 1 or going backwards can show.
  const strip = mirrored(withinBoard(stripAround(move.from, 2 * STRIP_ROW), move), count);
  return counted(count, [countQuestion(count, ask, { kind: 'pick', ...strip })]);
}
