import { chance, type Rng } from '../../core/rng';
import type { Answer, Input } from '../../learning/answers';
import { pileOf } from '../../learning/answers/heap';
import type { Display, Equation, KeyedDisplay } from '../../learning/display';
import { sumEquation } from '../../learning/equations';
import { many } from '../../learning/icons';
import { message } from '../../learning/message';
import type { Question, Slips } from '../../learning/prompt';
import { numberCard, numbersAround, oneOf, question, thing, wordsOf } from '../questions';

export interface Shelf {
  /** `change`: she adds or takes, and then names what there is. */
  readonly form: 'pour' | 'build' | 'label' | 'change';
  /** How many drops there are at the start, bottled or not. */
  readonly start: number;
  /** What she is asked to build, add or take. */
  readonly tag: number | null;
  readonly cards: readonly number[];
  /** The drops lie to the left of the bottles, so that the label cannot be copied off the table. */
  readonly isSwapped?: boolean;
}

export const { say, describe } = wordsOf('bottles');

export const tensOf = (number: number) => Math.floor(number / 10);
export const swapped = (number: number) => (number % 10) * 10 + tensOf(number);
export const partsOf = (number: number) => ({
  tens: message('counting:say.tens', { count: tensOf(number) }),
  ones: message('counting:say.ones', { count: number % 10 }),
});
export const shelfOf = (number: number) => describe('shelf', { bottles: tensOf(number), drops: number % 10 });

export const factOf = (number: number): KeyedDisplay => ({
  say: message('counting:say.fact.tens-and-ones', { ...partsOf(number), number }),
  ...(number % 10 > 0
    ? { equation: sumEquation([10 * tensOf(number), number % 10], number) }
    : { figure: [many(thing('bottle'), tensOf(number))] }),
});

export const heap = (start: number, mostDrops = 9): Input => ({
  kind: 'heap',
  piles: [
    pileOf(thing('bottle'), oneOf('bottle'), tensOf(start), 9, 10),
    pileOf(thing('drop'), oneOf('drop'), start % 10, mostDrops),
  ],
  isSilent: true,
});

export const AS_ONE = { say: say('tenInside') };
export const tensFirst = (number: number): Display => ({
  say: message('counting:say.slip.tens-first', partsOf(number)),
});

export function howMany(total: number, rng: Rng, equation?: Equation): { cards: number[]; asked: Question<Answer> } {
  const slips: Slips = [
    { slip: 'bottle-as-one', answer: tensOf(total) + (total % 10), response: AS_ONE },
    ...(total % 10 > 0
      ? [{ slip: 'swapped-digits' as const, answer: swapped(total), response: tensFirst(total) }]
      : []),
  ];
  const tenOff = total + (total > 20 && (total >= 90 || chance(0.5, rng)) ? -10 : 10);
  const cards = numbersAround([total, ...slips.map(({ answer }) => answer), tenOff], 5, rng);
  const asking = {
    ask: { say: say('howMany'), equation, figure: [thing('bottle'), thing('drop')] },
    answers: [total],
    slips,
    hint: { say: say('tensThenOnes') },
    together: { say: say('counted') },
  };
  return { cards, asked: question({ kind: 'choice', options: cards.map(numberCard) }, asking) };
}
