import { at, range, unique } from '../../core/lists';
import { pick, shuffled, type Rng } from '../../core/rng';
import type { Pile } from '../../learning/answers/heap';
import { text } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Slips } from '../../learning/prompt';
import type { Level } from '../../learning/skills';
import type { Form, Problem } from '../form';
import { byLevel, freePlay, numberCard, question, wordsOf } from '../questions';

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

const { say, describe } = wordsOf('path');

export const FREE_STONES = 20;
const LAST_NUMBER = 120;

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

function rowProblem({ ask, extra, ...path }: Row, rng: Rng): Problem<Path> {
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

/** From level 5 a path always crosses a ten, and at level 6 it goes past a hundred. */
function lowestFor(level: Level, length: number, rng: Rng): number {
  if (level <= 4) return byLevel({ 2: [1, 3], 3: [1, 11 - length], 4: [8, 21 - length] }, level, rng);
  return 10 * (level === 5 ? rng.int(2, 9) : rng.int(10, 11)) - rng.int(1, length - 2);
}

const lengthAt = (level: Level) => (level <= 2 ? 5 : 7);

const gap: Form<Path, [number]> = {
  limits: [[1, 114]],
  draw: (level, rng) => [lowestFor(level, lengthAt(level), rng)],
  pose([first], level, rng) {
    const length = lengthAt(level);
    const ten = range(1, length - 1).find((place) => (first + place) % 10 === 0);
    const place = (level >= 5 ? ten : undefined) ?? rng.int(1, length - 1);
    // From level 4 both neighbours of a number are gone.
    const gaps = level <= 3 ? [place] : place + 2 < length ? [place, place + 2] : [place - 2, place];
    return rowProblem(
      { form: 'stones', first, step: 1, length, gaps, ask: level <= 3 ? 'gap' : 'neighbours', extra: 3 },
      rng,
    );
  },
};

const muddle: Form<Path, [number]> = {
  limits: [[1, 114]],
  draw: (level, rng) => [lowestFor(level, 5, rng)],
  pose([first], level, rng) {
    const length = level <= 2 ? 4 : level <= 4 ? 5 : 6;
    return rowProblem(
      { form: 'stones', first, step: 1, length, gaps: range(1, length - 1), ask: 'muddle', extra: 0 },
      rng,
    );
  },
};

const back: Form<Path, [number]> = {
  limits: [[5, LAST_NUMBER]],
  draw: (level, rng) => [lowestFor(level, 5, rng) + 4],
  pose: ([first], level, rng) =>
    rowProblem(
      { form: 'stones', first, step: -1, length: 5, gaps: level <= 3 ? [3, 4] : [2, 3, 4], ask: 'back', extra: 2 },
      rng,
    ),
};

const tens: Form<Path, [number]> = {
  limits: [[1, 80]],
  draw: (level, rng) => [level <= 4 ? 10 * rng.int(1, 3) : level === 5 ? 10 * rng.int(3, 6) : rng.int(11, 79)],
  pose: ([first], _, rng) =>
    rowProblem({ form: 'pads', first, step: 10, length: 5, gaps: [1, 2, 3, 4], ask: 'tens', extra: 2 }, rng),
};

const sliding = (worth: number, most: number): Pile => ({
  worth,
  start: 0,
  most,
  add: { label: message('activities:label.forward'), icons: [{ kind: 'arrow', direction: 'right' }] },
  take: { label: message('activities:label.backward'), icons: [{ kind: 'arrow', direction: 'left' }] },
});

const line: Form<Path, [number]> = {
  limits: [[2, LAST_NUMBER - 1]],
  draw: (level, rng) => [
    level <= 4
      ? byLevel({ 3: [3, 9], 4: [11, 19] }, level, rng)
      : level === 5
        ? 10 * rng.int(3, 9)
        : pick([35, 45, 55, 65, 75, 85, 105, 110], rng),
  ],
  pose([wanted], level) {
    const end = wanted < 10 ? 10 : wanted < 20 ? 20 : wanted < 100 && level <= 5 ? 100 : LAST_NUMBER;
    const step = end > 20 ? 5 : 1;
    // A tenth of the line either way: it is an estimate.
    const near = range(1, end / step)
      .map((n) => n * step)
      .filter((place) => Math.abs(place - wanted) <= Math.min(10, end / 10));
    return {
      setup: { form: 'line', wanted, end, step },
      description: describe('line', { end, step }),
      questions: [
        question(
          { kind: 'heap', piles: [sliding(step, end / step)], slides: true, isSilent: true },
          {
            ask: { say: say('line', { number: wanted }), figure: [{ kind: 'cap', colour: 'red', number: wanted }] },
            answers: near.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted)),
            hint: { say: say('middle', { middle: end / 2 }) },
            together: { say: say('marks') },
          },
        ),
      ],
      fact: { say: say('lives', { number: wanted }), figure: [{ kind: 'flag' }, text(wanted)] },
    };
  },
};

const numberPath: Form<Path, []> = {
  limits: [],
  draw: () => [],
  pose: () => ({
    setup: { form: 'free' },
    description: describe('free', { end: FREE_STONES }),
    questions: [
      freePlay({ kind: 'heap', piles: [sliding(1, FREE_STONES)], slides: true, isCounted: true, isEndless: true }),
    ],
    fact: { say: message('activities:say.free') },
  }),
};

export const FORMS = {
  'path-gap': gap,
  'path-muddle': muddle,
  'path-back': back,
  'path-tens': tens,
  'path-line': line,
  'number-path': numberPath,
};
