import { at, sum, update } from '../../core/lists';
import type { Icon } from '../display';
import { message, type Message } from '../message';
import type { AnswerType, Entry, Key } from './answer-type';
import { SCORED_AS_NUMBER } from './one-tap';

/** Things of one kind, which she puts in and takes out one at a time. */
export interface Pile {
  /** What one counts for: ten for a bottle, one for a drop. */
  readonly worth: number;
  readonly start: number;
  readonly most: number;
  readonly add: Pick<Key, 'label' | 'icons'>;
  readonly take: Pick<Key, 'label' | 'icons'>;
}

export interface Heap {
  /** The one of greatest worth comes first. */
  readonly piles: readonly Pile[];
  /** The guide names the total at each move; otherwise she does so only once help is needed. */
  readonly isCounted?: boolean;
  /** It is never counted aloud, since its total is what is asked. */
  readonly isSilent?: boolean;
  /** A gesture may set its piles at once, as sliding a cap along a line does. */
  readonly slides?: boolean;
  /** It is only moved, and never handed in. */
  readonly isEndless?: boolean;
}

export const READY: Key = { tap: 'done', label: message('activities:label.done'), icons: [], spot: 'done' };

export const addSpot = (pile = 0) => `add:${pile}`;
export const takeSpot = (pile = 0) => `take:${pile}`;

const arrow = (direction: 'up' | 'down'): Icon => ({ kind: 'arrow', direction });

/** Its keys are its picture, on the way up to the board and down from it. */
export const pileOf = (icon: Icon, what: Message & { key: string }, start: number, most: number, worth = 1): Pile => ({
  worth,
  start,
  most,
  add: { label: message('activities:label.add', { what }), icons: [icon, arrow('up')] },
  take: { label: message('activities:label.take', { what }), icons: [icon, arrow('down')] },
});

const countsIn = ({ piles }: Heap, entry: Entry): Entry => (entry.length > 0 ? entry : piles.map(({ start }) => start));

export const totalOf = (heap: Heap, entry: Entry): number =>
  sum(countsIn(heap, entry).map((count, pile) => count * at(heap.piles, pile).worth));

/** A tap is a pile's place, counted from 1: positive to add to it, and negative to take. */
function movesIn(heap: Heap, entry: Entry): number[] {
  return countsIn(heap, entry).flatMap((count, pile) => [
    ...(count < at(heap.piles, pile).most ? [pile + 1] : []),
    ...(count > 0 ? [-pile - 1] : []),
  ]);
}

/** She builds a number out of things and says "done", so she can stop short or go past it. The entry is each pile's count. */
export const heapAnswer: AnswerType<Heap, number> = {
  ...SCORED_AS_NUMBER,
  layout: 'picks',
  keepsEntry: true,
  keys: ({ piles, isEndless }) => [
    ...piles.flatMap(({ add, take }, pile) => [
      { ...take, tap: -pile - 1, spot: takeSpot(pile) },
      { ...add, tap: pile + 1, spot: addSpot(pile) },
    ]),
    ...(isEndless ? [] : [READY]),
  ],
  taps(heap, entry, wrong) {
    // Handing in what she was given, or what was just wrong, is a stray tap and no answer.
    const isNew = ![totalOf(heap, []), ...wrong.slice(-1)].includes(totalOf(heap, entry));
    return [...movesIn(heap, entry), ...(isNew && !heap.isEndless ? [READY.tap] : [])];
  },
  press(heap, entry, tap) {
    if (tap === 'done') return { answer: totalOf(heap, entry) };
    return { entry: update(countsIn(heap, entry), Math.abs(tap) - 1, (count) => count + Math.sign(tap)) };
  },
  takesGesture: ({ slides = false }) => slides,
  gesture({ piles }, _, counts) {
    const fits = counts.length === piles.length && counts.every((n, pile) => n >= 0 && n <= at(piles, pile).most);
    return fits ? { entry: counts } : null;
  },
  towards(heap, entry, goal) {
    const gap = goal - totalOf(heap, entry);
    const helpful = movesIn(heap, entry).filter((tap) => tap * gap > 0);
    // With no drop left to take, a whole bottle goes, and drops come back.
    return helpful.find((tap) => at(heap.piles, Math.abs(tap) - 1).worth <= Math.abs(gap)) ?? helpful[0] ?? 'done';
  },
  counted: (heap, entry, isHelped) =>
    entry.length > 0 && !heap.isSilent && (heap.isCounted === true || isHelped) ? totalOf(heap, entry) : null,
};
