import { at, sum } from '../../core/lists';
import { chance, shuffled, type Rng } from '../../core/rng';
import type { Option } from '../../learning/answers';
import { pileOf } from '../../learning/answers/heap';
import type { Equation, Icon, KeyedDisplay } from '../../learning/display';
import { comparison } from '../../learning/equations';
import { text } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Slips } from '../../learning/prompt';
import type { Form, Problem } from '../form';
import { byLevel, cardSpot, freePlay, numberCard, numbersAround, oneOf, question, wordsOf } from '../questions';

export interface Weighing {
  /** `rows`: she says which row is more. `beads` and `weight`: she levels the scales with those. */
  readonly form: 'rows' | 'sign' | 'beads' | 'weight' | 'free';
  /** What is on each pan, or in each row. */
  readonly left: readonly number[];
  readonly right: readonly number[];
  readonly cards: readonly number[];
  /** The row that has fewer is spread out to be the longer. */
  readonly isSpread?: boolean;
}

/** An answer is the place of its sign here: the left is less, the same, or more. */
export const SIGNS = ['<', '=', '>'] as const;
export const [LESS, SAME, MORE] = [0, 1, 2];

const { say, describe } = wordsOf('scales');

const RED: Icon = { kind: 'bead', colour: 'red' };
const BLUE: Icon = { kind: 'bead', colour: 'blue' };

const signOf = (left: number, right: number) => Math.sign(left - right) + 1;
const written = (parts: readonly number[]): Equation =>
  parts.flatMap((part, n): Equation => (n === 0 ? [part] : ['+', part]));
const pans = (left: readonly number[], right: readonly number[]) =>
  describe('pans', { left: left.join(' + '), right: right.join(' + ') });

const verdict = (a: number, b: number): KeyedDisplay => ({
  say:
    a === b
      ? message('counting:say.fact.same', { number: a })
      : message('counting:say.fact.more', { more: Math.max(a, b), less: Math.min(a, b) }),
  equation: comparison(a, b),
});

const heaps: Form<Weighing, [number, number]> = {
  limits: [
    [1, 10],
    [1, 10],
  ],
  draw(level, rng) {
    const more = byLevel({ 1: [3, 5], 2: [4, 7], 3: [6, 10] }, level, rng);
    const gap =
      level === 1 ? rng.int(Math.min(2, more - 1), more - 1) : level === 3 && chance(0.2, rng) ? 0 : rng.int(1, 2);
    return chance(0.5, rng) ? [more, more - gap] : [more - gap, more];
  },
  pose([a, b], level, rng) {
    const isSpread = level > 1 && chance(0.6, rng);
    const options: Option[] = [
      { value: MORE, icons: [RED], label: message('activities:label.redRow'), spot: cardSpot(MORE) },
      { value: LESS, icons: [BLUE], label: message('activities:label.blueRow'), spot: cardSpot(LESS) },
      ...(level >= 3 || a === b
        ? [{ value: SAME, icons: [text('=')], label: message('counting:label.same'), spot: cardSpot(SAME) }]
        : []),
    ];
    const longer = a < b ? MORE : LESS;
    return {
      setup: { form: 'rows', left: [a], right: [b], cards: options.map(({ value }) => value), isSpread },
      description: describe('rows', { a, b }),
      questions: [
        question(
          { kind: 'choice', options },
          {
            ask: { say: say(options.length > 2 ? 'whichOrSame' : 'which'), figure: [RED, BLUE] },
            answers: [signOf(a, b)],
            slips: isSpread ? [{ slip: 'longer-row', answer: longer, response: { say: say('onlyLonger') } }] : [],
            hint: { say: say('pairs') },
            together: { say: say('pairs') },
          },
        ),
      ],
      fact: verdict(a, b),
    };
  },
};

function signProblem(left: readonly number[], right: readonly number[], slips: Slips, hint: string): Problem<Weighing> {
  const answer = signOf(sum(left), sum(right));
  const options = SIGNS.map((sign, value): Option => ({
    value,
    icons: [text(sign)],
    label: message(`activities:label.sign.${value}`),
    spot: cardSpot(value),
  }));
  return {
    setup: { form: 'sign', left, right, cards: [LESS, SAME, MORE] },
    description: pans(left, right),
    questions: [
      question(
        { kind: 'choice', options },
        {
          ask: { say: say('sign'), equation: [...written(left), '?', ...written(right)] },
          answers: [answer],
          slips,
          hint: { say: say(hint) },
          together: { say: say('beak') },
        },
      ),
    ],
    fact: { ...verdict(sum(left), sum(right)), equation: [...written(left), at(SIGNS, answer), ...written(right)] },
  };
}

function twoDigit(rng: Rng): [number, number] {
  const [tens = 1, ones = 2] = shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9], rng);
  const number = 10 * tens + ones;
  return [
    number,
    at(
      [10 * ones + tens, 10 * ones + tens, 10 * tens + rng.int(0, 9), 10 * rng.int(1, 9) + ones, number],
      rng.int(0, 4),
    ),
  ];
}

const sign: Form<Weighing, [number, number]> = {
  limits: [
    [0, 99],
    [0, 99],
  ],
  draw(level, rng) {
    if (level >= 5) return twoDigit(rng);
    const a = byLevel({ 3: [2, 8], 4: [4, 10] }, level, rng);
    return [a, Math.max(1, Math.min(10, a + rng.int(level === 3 ? -3 : -2, level === 3 ? 3 : 2)))];
  },
  pose([a, b]) {
    const byOnes = signOf(a % 10, b % 10);
    const slips: Slips =
      a > 10 && b > 10 && byOnes !== SAME
        ? [{ slip: 'swapped-digits', answer: byOnes, response: { say: say('tensFirst') } }]
        : [];
    return signProblem([a], [b], slips, 'beak');
  },
};

const sums: Form<Weighing, [number, number, number, number]> = {
  limits: [
    [1, 12],
    [1, 9],
    [1, 19],
    [1, 9],
  ],
  allows: ([a, b, c, d]) => a + b <= 20 && c + d <= 20,
  draw(level, rng) {
    const [a, b] = level <= 5 ? [rng.int(2, 5), rng.int(2, 4)] : [rng.int(5, 9), rng.int(3, 7)];
    const d = rng.int(1, Math.min(4, a + b - 3));
    // The first number on the right is at times the sum on the left, which a child may take for "the answer".
    return [a, b, a + b - d + at([0, 0, -1, -2, d], rng.int(0, 4)), d];
  },
  pose: ([a, b, c, d]) =>
    signProblem(
      [a, b],
      [c, d],
      c === a + b ? [{ slip: 'equals-as-answer', answer: SAME, response: { say: say('wholePan') } }] : [],
      'eachPan',
    ),
};

const level: Form<Weighing, [number, number, number]> = {
  limits: [
    [1, 12],
    [0, 9],
    [1, 12],
  ],
  allows: ([a, b, c]) => c < a + b && a + b - c <= 12,
  draw(level, rng) {
    const a = byLevel({ 1: [2, 4], 2: [3, 6], 3: [6, 10], 4: [6, 10], 5: [3, 6], 6: [6, 9] }, level, rng);
    const b = level >= 5 ? byLevel({ 5: [2, 4], 6: [4, 8] }, level, rng) : 0;
    return [a, b, Math.min(12, a + b - rng.int(1, Math.min(a + b - 1, level + 2)))];
  },
  pose([a, b, c], level, rng) {
    const left = b > 0 ? [a, b] : [a];
    const missing = a + b - c;
    const fact = {
      say: message('counting:say.fact.same', { number: a + b }),
      equation: [...written(left), '=', c, '+', missing] as Equation,
    };
    if (level <= 3 && b === 0 && a <= 10) {
      const input = { kind: 'heap', piles: [pileOf(BLUE, oneOf('blue'), c, 12)] } as const;
      const asking = {
        ask: { say: say('level'), figure: [RED, BLUE] },
        answers: [a],
        hint: { say: say('watch') },
        together: { say: say('places') },
      };
      return {
        setup: { form: 'beads', left, right: [c], cards: [] },
        description: pans(left, [c]),
        questions: [question(input, asking)],
        fact,
      };
    }
    const cards = numbersAround([missing, a + b, ...(b > 0 ? [a + b + c] : [])], 5, rng);
    return {
      setup: { form: 'weight', left, right: [c], cards },
      description: pans(left, [c]),
      questions: [
        question(
          { kind: 'choice', options: cards.map(numberCard) },
          {
            ask: { say: say('weight'), equation: [...written(left), '=', c, '+', '?'] },
            answers: [missing],
            slips: [a + b, a + b + c].map((answer) => ({
              slip: 'equals-as-answer',
              answer,
              response: { say: say('alreadyThere', { given: c }) },
            })),
            hint: { say: say('fromTo', { from: c, to: a + b }) },
            together: { say: say('fromTo', { from: c, to: a + b }) },
          },
        ),
      ],
      fact,
    };
  },
};

const balance: Form<Weighing, []> = {
  limits: [],
  draw: () => [],
  pose: () => ({
    setup: { form: 'free', left: [], right: [], cards: [] },
    description: describe('free'),
    questions: [
      freePlay({
        kind: 'heap',
        piles: [pileOf(RED, oneOf('red'), 0, 15), pileOf(BLUE, oneOf('blue'), 0, 15)],
        isEndless: true,
      }),
    ],
    fact: { say: message('activities:say.free') },
  }),
};

export const FORMS = {
  'scales-heaps': heaps,
  'scales-sign': sign,
  'scales-level': level,
  'scales-sums': sums,
  balance,
};
