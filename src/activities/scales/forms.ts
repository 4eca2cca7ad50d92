import { pileOf } from '../../learning/answers/heap';
import type { Equation } from '../../learning/display';
import { message } from '../../learning/message';
import type { Form } from '../form';
import { byLevel, freePlay, numberCard, numbersAround, oneOf, question } from '../questions';
import { type Weighing, say, describe, RED, BLUE, written, pans } from './weighing';
import { heaps, sign, sums } from './comparing';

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
