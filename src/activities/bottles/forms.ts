import { range, unique } from '../../core/lists';
import { chance, shuffled, type Rng } from '../../core/rng';
import type { Input } from '../../learning/answers';
import { pileOf } from '../../learning/answers/heap';
import type { Equation } from '../../learning/display';
import { text } from '../../learning/icons';
import { message, type KeyedMessage } from '../../learning/message';
import type { Slips } from '../../learning/prompt';
import type { Level } from '../../learning/skills';
import type { Form, Problem } from '../form';
import { numberCard, oneOf, question, thing } from '../questions';
import {
  type Shelf,
  say,
  describe,
  tensOf,
  swapped,
  partsOf,
  shelfOf,
  factOf,
  heap,
  AS_ONE,
  tensFirst,
  howMany,
} from './shelf';

/** Both digits differ and neither is nought, so that swapping them shows. */
function twoDigits(level: Level, rng: Rng): [number] {
  const tens = level <= 4 ? 1 : level === 5 ? rng.int(2, 5) : rng.int(4, 9);
  const [ones = 0] = shuffled(range(1, 9), rng).filter((digit) => digit !== tens);
  return [10 * tens + ones];
}

const pour: Form<Shelf, [number]> = {
  limits: [[11, 19]],
  draw: (level, rng) => [rng.int(level <= 4 ? 11 : 13, level <= 4 ? 16 : 19)],
  pose([total], _, rng) {
    const { cards, asked } = howMany(total, rng);
    const input: Input = { kind: 'heap', piles: [pileOf(thing('drop'), oneOf('drop'), 0, 10)], isCounted: true };
    const hint = { say: say('notFull') };
    return {
      setup: { form: 'pour', start: total, tag: null, cards },
      description: describe('pour', { over: total - 10 }),
      questions: [
        question(input, {
          ask: { say: say('pour'), figure: [thing('drop'), thing('bottle')] },
          answers: [10],
          hint,
          together: hint,
        }),
        asked,
      ],
      fact: factOf(total),
    };
  },
};

const build: Form<Shelf, [number]> = {
  limits: [[10, 99]],
  draw: twoDigits,
  pose: ([total]) => ({
    setup: { form: 'build', start: 0, tag: total, cards: [] },
    description: describe('empty'),
    questions: [
      question(heap(0), {
        ask: { say: say('build', { number: total }), figure: [text(total), thing('drop')] },
        answers: [total],
        slips: [
          { slip: 'swapped-digits', answer: swapped(total), response: tensFirst(total) },
          { slip: 'bottle-as-one', answer: tensOf(total) + (total % 10), response: AS_ONE },
        ],
        hint: { say: say('needs', { number: total, ...partsOf(total) }) },
        together: { say: say('places') },
      }),
    ],
    fact: factOf(total),
  }),
};

const label: Form<Shelf, [number]> = {
  limits: [[10, 98]],
  allows: ([total]) => tensOf(total) !== total % 10,
  draw: twoDigits,
  pose([total], level, rng) {
    const digits = [tensOf(total), total % 10];
    const cards = unique([...digits, ...shuffled(range(0, 9), rng)])
      .slice(0, 5)
      .sort((a, b) => a - b);
    return {
      setup: { form: 'label', start: total, tag: null, cards, isSwapped: level >= 5 && chance(0.5, rng) },
      description: shelfOf(total),
      questions: [
        question(
          { kind: 'order', options: cards.map(numberCard), length: 2 },
          {
            ask: { say: say('label'), figure: [thing('bottle'), thing('drop')] },
            answers: [digits],
            slips: [{ slip: 'swapped-digits', answer: [...digits].reverse(), response: tensFirst(total) }],
            hint: { say: say('bottlesFirst') },
            together: { say: say('bottlesFirst') },
          },
        ),
      ],
      fact: factOf(total),
    };
  },
};

function changed(start: number, by: number, ask: KeyedMessage, rng: Rng): Problem<Shelf> {
  const total = start + by;
  const sum: Equation = [start, by > 0 ? '+' : '−', Math.abs(by), '='];
  const { cards, asked } = howMany(total, rng, [...sum, '?']);
  const slips: Slips = [
    ...(by % 10 === 0 ? [{ slip: 'bottle-as-one' as const, answer: start + by / 10, response: AS_ONE }] : []),
    { slip: 'wrong-operation', answer: start - by, response: { say: say(by > 0 ? 'mustGrow' : 'mustShrink') } },
  ];
  const hint = { say: say('needs', { number: Math.abs(by), ...partsOf(Math.abs(by)) }) };
  const asking = {
    ask: { say: ask, equation: [...sum, '?'] as Equation },
    answers: [total],
    slips,
    hint,
    together: { say: say('places') },
  };
  // The sum is left open until she has named the total herself.
  const moved = { ...question(heap(start, 18), asking), shown: { say: message('activities:say.shown') } };
  return {
    setup: { form: 'change', start, tag: by, cards },
    description: shelfOf(start),
    questions: [moved, asked],
    fact: { say: say('became', { start, total }), equation: [...sum, total] },
  };
}

const ten: Form<Shelf, [number, number]> = {
  limits: [
    [11, 89],
    [-10, 10],
  ],
  allows: ([, by]) => Math.abs(by) === 10,
  draw: (level, rng) => [rng.int(21, level <= 5 ? 49 : 89), chance(0.5, rng) ? 10 : -10],
  pose: ([start, by], _, rng) => changed(start, by, say(by > 0 ? 'tenMore' : 'tenLess', { start }), rng),
};

const add: Form<Shelf, [number, number]> = {
  limits: [
    [10, 89],
    [1, 60],
  ],
  allows: ([start, by]) => start + by <= 99,
  draw: (_, rng) => [rng.int(21, 59), chance(0.5, rng) ? 10 * rng.int(2, 4) : rng.int(3, 7)],
  pose: ([start, by], _, rng) => changed(start, by, say('add', { start, by }), rng),
};

const take: Form<Shelf, [number, number]> = {
  limits: [
    [20, 99],
    [10, 80],
  ],
  allows: ([start, by]) => by % 10 === 0 && start - by >= 10,
  draw(_, rng) {
    const tens = rng.int(4, 9);
    return [10 * tens, 10 * rng.int(2, tens - 1)];
  },
  pose: ([start, by], _, rng) => changed(start, -by, say('take', { start, by }), rng),
};

export const FORMS = {
  'bottles-pour': pour,
  'bottles-build': build,
  'bottles-label': label,
  'bottles-ten': ten,
  'bottles-add': add,
  'bottles-take': take,
};
