import type { Display } from '../../../learning/display';
import { solved } from '../../../learning/equations';
import type { Input, Strip } from '../../../learning/answers';
import type { Question } from '../../../learning/prompt';
import { stripAround } from '../../../learning/questions/numbers';
import { say } from '../../../learning/questions/words';
import { circleSpot } from '../spots';
import { dieOf, mirrored, withinBoard, type Count } from './count';
import { moveSlips } from './move-slips';

const HOPS: Strip = { from: 0, to: 8 };

export const stripOf = (count: Count): Strip & { readonly origin: number } =>
  mirrored(count.inHops ? { ...HOPS, origin: 0 } : withinBoard(stripAround(count.origin), count.move), count);

export const walkAlong = (count: Count): Input => ({ kind: 'walk', ...stripOf(count), direction: 1 });

export const pickAlong = (count: Count): Input => ({ kind: 'pick', ...stripOf(count) });

/** Where does the count end? However it is asked, the help goes back to the die and the board. */
export function countQuestion(count: Count, ask: Display, input: Input): Question {
  const { move, origin, end } = count;
  const ghost = circleSpot(move.from);
  return {
    ask: { marks: { ghost }, ...ask },
    input,
    answers: [end],
    slips: moveSlips(count, input),
    hint: {
      say: count.inHops ? say('hint.hop-a-pip') : say('hint.count-on', { from: origin }),
      figure: [dieOf(move)],
      marks: { ghost, lit: count.spots(origin + 1) },
    },
    together: {
      say: say('together.hop'),
      figure: [dieOf(move)],
      walk: { ...stripOf(count), direction: 1, until: end },
    },
    shown: {
      say: say('shown.number', { number: end }),
      ...solved(ask.equation, end),
      marks: { ghost, lit: count.spots(end) },
    },
  };
}
