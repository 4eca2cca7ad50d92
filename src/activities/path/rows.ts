import { at, range, unique } from '../../core/lists';
import { shuffled, type Rng } from '../../core/rng';
import { text } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Slips } from '../../learning/prompt';
import type { Problem } from '../form';
import { numberCard, question, wordsOf } from '../questions';

export type Path =
  /** `stones`: she lays cards in the gaps. `pads`: the cap hops from card to card. */
  | {
      readonly form: 'stones' | 'pads';
      readonly first: number;
      readonly step: number;
      readonly length: number;
      /** By their places on the path. */
      readonly gaps: readonly number[];
      readonly cards: readonly number[];
    }
  | { readonly form: 'line'; readonly wanted: number; readonly end: number; readonly step: number }
  | { readonly form: 'free' };

export const { say, describe } = wordsOf('path');

export const FREE_STONES = 20;
export const LAST_NUMBER = 120;

const swapped = (number: number) =>
  number > 11 && number < 100 && number % 10 > 0 ? (number % 10) * 10 + Math.floor(number / 10) : number;

/** The number that a child who slips would put for this one, if there is such a slip. */
function slipsAt(right: readonly number[], place: number): Slips<readonly number[]> {
  const number = at(right, place);
  const instead = (wrong: number) => right.map((each, n) => (n === place ? wrong : each));
  const decade = { say: message('counting:say.slip.decade', { last: number - 1, ten: number }) };
  const digits = { say: say('tensFirst', { number, given: swapped(number) }) };
  return [
    ...(number % 10 === 0 && number >= 20
      ? [{ slip: 'decade' as const, answer: instead(number + (number < LAST_NUMBER ? 10 : -10)), response: decade }]
      : []),
    ...(swapped(number) === number
      ? []
      : [{ slip: 'swapped-digits' as const, answer: instead(swapped(number)), response: digits }]),
  ];
}

interface Row extends Omit<Extract<Path, { first: number }>, 'cards'> {
  readonly ask: string;
  /** How many cards there are besides the right ones. */
  readonly extra: number;
}

export function rowProblem({ ask, extra, ...path }: Row, rng: Rng): Problem<Path> {
  const { first, step, length, gaps } = path;
  const numbers = range(0, length - 1).map((place) => first + place * step);
  const right = gaps.map((place) => at(numbers, place));
  const slips = right
    .flatMap((_, place) => slipsAt(right, place))
    .filter(({ slip }) => step === 1 || slip !== 'decade');
  const near = shuffled(
    [-2, -1, 1, 2, 3, 4].map((by) => at(right, 0) + by),
    rng,
  );
  const lures = [...(step === 10 ? [first + 1] : []), ...slips.flatMap(({ answer }) => answer), ...near];
  const cards = shuffled(
    unique([...right, ...lures.filter((n) => n > 0 && (step !== 10 || n !== first))]).slice(0, right.length + extra),
    rng,
  );
  const last = at(numbers, length - 1);
  return {
    setup: { ...path, cards },
    description: describe('stones', {
      stones: numbers.map((number, place) => (gaps.includes(place) ? '…' : number)).join(', '),
    }),
    questions: [
      question(
        { kind: 'order', options: cards.map(numberCard), length: gaps.length },
        {
          ask: {
            say: say(ask, { first }),
            figure: [text(at(right, 0) - step), { kind: 'arrow', direction: 'right' }, text('?')],
          },
          answers: [right],
          slips: slips.filter(({ answer }) => answer.every((number) => cards.includes(number))),
          hint: { say: say(step === 1 ? 'countAlong' : step === 10 ? 'byTens' : 'oneLess', { first }) },
          together: { say: say('faint') },
        },
      ),
    ],
    fact: { say: say(step === 10 ? 'hopped' : 'mended', { first, last }), figure: [text(numbers.slice(-4).join(' '))] },
  };
}
