import { at, range } from '../../../core/lists';
import { sumEquation } from '../../../learning/equations';
import { text } from '../../../learning/icons';
import type { Question } from '../../../learning/prompt';
import { label, say } from '../../../learning/questions/words';
import { circleSpot } from '../spots';
import { isPlainSum, landed, type CountedMove } from './count';
import type { Fit, PromptSpec } from '../../../learning/prompt-spec';

/** The landing circle in tens and ones. Its digits are offered both ways round, and so are those of a neighbour. */
export function tensAndOnes(move: CountedMove, { turn }: Fit): PromptSpec | null {
  const { to } = move;
  const [tens, ones] = [Math.floor(to / 10), to % 10];
  if (!isPlainSum(move) || tens === 0 || ones === 0 || tens === ones) return null;

  const swapped = ones * 10 + tens;
  const others = range(1, 9).filter((digit) => digit !== tens && digit !== ones);
  const other = at(others, (turn + to) % others.length);
  const values = [to, swapped, tens * 10 + other, other * 10 + tens].sort((a, b) => a - b);
  const parts = { tens: say('tens', { count: tens }), ones: say('ones', { count: ones }) };
  const addends = [tens * 10, ones];
  const equation = sumEquation(addends, '?');
  const question: Question = {
    ask: { say: say('ask.tens-and-ones', parts), marks: { ghost: circleSpot(move.from) } },
    input: {
      kind: 'choice',
      options: values.map((value) => ({ value, icons: [text(value)], label: label('number', { value }) })),
    },
    answers: [to],
    slips: [{ slip: 'swapped-digits', answer: swapped, response: { say: say('slip.tens-first', parts), equation } }],
    hint: { say: say('hint.tens', { tens: parts.tens, number: tens * 10, ones }), equation },
    together: {
      say: say('together.count'),
      equation,
      walk: { from: tens * 10, to: tens * 10 + 10, origin: tens * 10, direction: 1, until: to },
    },
    shown: { say: say('shown.number', { number: to }), equation: sumEquation(addends, to) },
  };
  return {
    numbers: addends,
    largest: to,
    questions: [question],
    fact: { say: say('fact.tens-and-ones', { ...parts, number: to }), equation: sumEquation(addends, to) },
    after: landed(move),
  };
}
