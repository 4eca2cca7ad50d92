import { range } from '../../core/lists';
import type { Spot } from '../display';
import { message } from '../message';
import type { Key } from './answer-type';
import { oneTap } from './one-tap';

/** A left-to-right number strip; `spots` mirrors its numbers on the board. */
export interface Strip {
  readonly from: number;
  readonly to: number;
  /** The number that the count starts from, shown as taken. */
  readonly origin?: number;
  readonly spots?: Readonly<Record<number, Spot>>;
}

export const cells = ({ from, to, origin, spots }: Strip): (Key & { readonly tap: number })[] =>
  range(from, to).map((number) => ({
    tap: number,
    label: message('play:label.number', { number }),
    icons: [],
    spot: spots?.[number],
    state: number === origin ? 'origin' : undefined,
  }));

/** She taps the number at once. */
export const numberAnswer = oneTap<Strip>('strip', cells);
