import { at, range } from '../../core/lists';
import { shuffled } from '../../core/rng';
import type { Input } from '../../learning/answers';
import { pileOf } from '../../learning/answers/heap';
import type { Icon } from '../../learning/display';
import { sumEquation } from '../../learning/equations';
import { frames, many, text } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Slips } from '../../learning/prompt';
import type { Form } from '../form';
import { byLevel, numberCard, numbersAround, oneOf, question, some, wordsOf } from '../questions';

export type Bond = { readonly whole: number } & (
  | {
      readonly form: 'hidden';
      readonly seen: number;
      /** With none, she lays out beads. */
      readonly cards: readonly number[];
    }
  /** `given` are the floors that are lived in already, each by its first part. */
  | { readonly form: 'house'; readonly given: readonly number[]; readonly hasDots: boolean }
  | { readonly form: 'pair'; readonly cards: readonly number[]; readonly showsPlaces: boolean }
);

const { say, describe } = wordsOf('under-the-cap');

const RED: Icon = { kind: 'bead', colour: 'red' };
const CAP: Icon = { kind: 'cap', colour: 'green' };

const bond = (a: number, b: number) => ({
  say: say('bond', { whole: a + b, a, b }),
  equation: sumEquation([a, b], a + b),
  figure: [frames([a, b])],
});

const hidden: Form<Bond, [number, number]> = {
  limits: [
    [2, 15],
    [1, 14],
  ],
  allows: ([whole, seen]) => seen < whole && whole - seen <= 9,
  draw(level, rng) {
    const whole = byLevel({ 2: [3, 4], 3: [4, 5], 4: [6, 10], 5: [10, 14] }, level, rng);
    return [whole, rng.int(Math.max(1, whole - 9), Math.min(9, whole - 1))];
  },
  pose([whole, seen], level, rng) {
    const answer = whole - seen;
    const slips: Slips = [
      { slip: 'gave-whole', answer: whole, response: { say: say('thatIsAll', { seen }) } },
      { slip: 'gave-part', answer: seen, response: { say: say('thoseInView', { whole }) } },
      { slip: 'added-parts', answer: whole + seen, response: { say: say('noMoreThan', { whole }) } },
    ];
    const cards = level >= 4 ? numbersAround([answer, whole, seen, whole + seen], 6, rng) : [];
    const piles = [pileOf({ kind: 'bead', colour: 'blue' }, oneOf('blue'), 0, 10)];
    const input: Input = level >= 4 ? { kind: 'choice', options: cards.map(numberCard) } : { kind: 'heap', piles };
    return {
      setup: { form: 'hidden', whole, seen, cards },
      description: describe('hidden', { whole, seen }),
      told: [{ say: say('here', { beads: some('bead', whole) }), figure: [many(RED, whole)] }],
      questions: [
        question(input, {
          ask: {
            say: say(level >= 4 ? 'howMany' : 'layOut', { whole, seen }),
            figure: [CAP],
            equation: [seen, '+', '?', '=', whole],
          },
          answers: [answer],
          slips,
          hint: { say: say('emptyPlaces') },
          together: { say: say('peep') },
        }),
      ],
      fact: bond(seen, answer),
    };
  },
};

/** More would be a chore, so the other floors of a tall house are lived in already. */
const MOST_TO_FIND = 4;

const house: Form<Bond, [number]> = {
  limits: [[3, 10]],
  draw: (level, rng) => [byLevel({ 2: [3, 4], 3: [4, 6], 4: [6, 8], 5: [8, 10] }, level, rng)],
  pose([whole], level, rng) {
    const splits = shuffled(range(1, whole - 1), rng);
    const [wanted, given] = [splits.slice(0, MOST_TO_FIND).sort((a, b) => a - b), splits.slice(MOST_TO_FIND)];
    const piles = [pileOf(RED, oneOf('red'), 0, whole)];
    const slips: Slips = [
      ...splits.map((answer) => ({ slip: 'same-split' as const, answer, response: { say: say('livedIn') } })),
      { slip: 'gave-whole', answer: whole, response: { say: say('bothTrays') } },
    ];
    return {
      setup: { form: 'house', whole, given, hasDots: level <= 2 && whole <= 6 },
      description: describe('house', {
        whole,
        given: given.map((part) => `${part} + ${whole - part}`).join(', ') || '—',
      }),
      questions: wanted.map((_, floor) =>
        question(
          { kind: 'heap', piles, isSilent: true },
          {
            ask: {
              say: floor === 0 ? say('split', { whole }) : say(floor + 1 < wanted.length ? 'another' : 'lastFloor'),
              figure: [many(RED, whole)],
            },
            answers: wanted,
            isNew: true,
            slips,
            hint: { say: say('livedIn') },
            together: { say: say('tryPlaces') },
          },
        ),
      ),
      fact: { say: say('houseFull', { whole }), figure: [{ kind: 'house', colour: 'red' }, text(whole)] },
    };
  },
};

const pair: Form<Bond, [number, number]> = {
  limits: [
    [5, 10],
    [1, 9],
  ],
  allows: ([whole, part]) => part < whole && 2 * part !== whole,
  draw(level, rng) {
    const whole = level <= 3 ? rng.int(5, 8) : 10;
    return [
      whole,
      at(
        shuffled(range(1, whole - 1), rng).filter((part) => 2 * part !== whole),
        0,
      ),
    ];
  },
  pose([whole, part], level, rng) {
    const cards = [part, whole - part];
    for (const card of shuffled(range(1, Math.min(9, whole + 1)), rng))
      if (cards.length < 5 && !cards.includes(card) && !cards.includes(whole - card)) cards.push(card);
    const dealt = shuffled(cards, rng);
    return {
      setup: { form: 'pair', whole, cards: dealt, showsPlaces: level <= 4 },
      description: describe('pair', { whole }),
      questions: [
        question(
          { kind: 'set', options: dealt.map(numberCard), length: 2 },
          {
            ask: { say: say('pair', { whole }), equation: ['?', '+', '?', '=', whole] },
            answers: [[part, whole - part]],
            hint: { say: say('oneCardFirst') },
            together: { say: message('activities:say.under-the-cap.startWith', { part }) },
          },
        ),
      ],
      fact: bond(part, whole - part),
    };
  },
};

export const FORMS = { 'cap-hidden': hidden, 'cap-house': house, 'cap-pair': pair };
