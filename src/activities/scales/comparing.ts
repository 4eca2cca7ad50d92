import { at, sum } from '../../core/lists';
import { chance, shuffled, type Rng } from '../../core/rng';
import type { Option } from '../../learning/answers';
import type { KeyedDisplay } from '../../learning/display';
import { comparison } from '../../learning/equations';
import { text } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Slips } from '../../learning/prompt';
import type { Form, Problem } from '../form';
import { byLevel, cardSpot, question } from '../questions';
import { type Weighing, SIGNS, LESS, SAME, MORE, say, describe, RED, BLUE, written, pans } from './weighing';

const signOf = (left: number, right: number) => Math.sign(left - right) + 1;

const verdict = (a: number, b: number): KeyedDisplay => ({
  say:
    a === b
      ? message('counting:say.fact.same', { number: a })
      : message('counting:say.fact.more', { more: Math.max(a, b), less: Math.min(a, b) }),
  equation: comparison(a, b),
});

export const heaps: Form<Weighing, [number, number]> = {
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

export const sign: Form<Weighing, [number, number]> = {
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

export const sums: Form<Weighing, [number, number, number, number]> = {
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
