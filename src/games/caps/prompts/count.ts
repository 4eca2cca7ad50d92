import { range } from '../../../core/lists';
import type { Colour } from '../../../core/seats';
import type { Icon, KeyedDisplay, Marks, Spot } from '../../../learning/display';
import { sumEquation } from '../../../learning/equations';
import type { KeyedMessage } from '../../../learning/message';
import type { Strip } from '../../../learning/answers';
import { LARGEST_NUMBER } from '../../../learning/prompt-spec';
import { say } from '../../../learning/questions/words';
import { circleSpot } from '../spots';
import type { Moved } from '../turn';

export interface Rival {
  readonly colour: Colour;
  readonly circle: number;
}

/** A move, with what its prompts need to know of the board. Circles have the mover's numbers. */
export interface CountedMove extends Moved {
  readonly colour: Colour;
  readonly lastCircle: number;
  /** True on a ring, where circle 1 follows the last. */
  readonly wraps: boolean;
  /** The circles on which any cap stands. */
  readonly taken: readonly number[];
  /** Those that a cap could catch by landing on them. */
  readonly rivals: readonly Rival[];
}

/** False round the end of the ring, and where a cap parks on a goal. */
export const isPlainSum = ({ from, roll, to }: Moved): boolean => from + roll === to;

export const crossesTen = ({ from, to }: Moved): boolean => Math.floor(to / 10) > Math.floor(from / 10);

export const circleAfter = ({ from, wraps, lastCircle }: CountedMove, hops: number): number =>
  wraps && from + hops > lastCircle ? from + hops - lastCircle : from + hops;

/** A move laid along a strip: in the board's own numbers, or in hops from 0. */
export interface Count {
  readonly move: CountedMove;
  readonly inHops: boolean;
  readonly origin: number;
  readonly end: number;
  /** The circles of those numbers that have one. */
  spots(...numbers: readonly number[]): Spot[];
}

export const inCircles = (move: CountedMove): Count => ({
  move,
  inHops: false,
  origin: move.from,
  end: move.to,
  spots: (...numbers) => numbers.filter((n) => n >= 0 && n <= move.lastCircle).map(circleSpot),
});

export function inHops(move: CountedMove): Count {
  const { from, roll, lastCircle, wraps } = move;
  // A cap that parks does not make as many hops as the die says, so the board cannot mirror them.
  const reach = wraps ? Infinity : isPlainSum(move) ? lastCircle - from : 0;
  return {
    move,
    inHops: true,
    origin: 0,
    end: roll,
    spots: (...hops) => hops.filter((hop) => hop >= 0 && hop <= reach).map((hop) => circleSpot(circleAfter(move, hop))),
  };
}

export const countWithin = (move: CountedMove, largest: number): Count =>
  isPlainSum(move) && move.to <= largest ? inCircles(move) : inHops(move);

/** A first board has no numbers past its end, so neither has a strip of its circles. */
export function withinBoard<S extends Strip>(strip: S, { lastCircle }: CountedMove): S {
  if (lastCircle > LARGEST_NUMBER[4] || strip.to <= lastCircle) return strip;
  return { ...strip, from: Math.max(0, lastCircle - (strip.to - strip.from)), to: lastCircle };
}

export function mirrored<S extends Strip>(strip: S, count: Pick<Count, 'spots'>): S {
  const spots: Record<number, Spot> = {};
  for (const n of range(strip.from, strip.to)) for (const spot of count.spots(n)) spots[n] = spot;
  return { ...strip, spots };
}

export function partWay(move: CountedMove, hops: number): Marks {
  const [cursor] = inHops(move).spots(hops);
  return { ghost: circleSpot(move.from), ...(cursor && { cursor }) };
}

export const dieOf = ({ roll }: Moved, spent?: number): Icon => ({ kind: 'die', value: roll, ...(spent && { spent }) });

export const capOn = (colour: Colour, number?: number): Icon => ({ kind: 'cap', colour, ...(number && { number }) });

/** The end of every counted move: where the cap lands, with the equation if it is true on the board. */
export function landed(move: CountedMove, words?: KeyedMessage): KeyedDisplay {
  const { from, roll, to, wraps } = move;
  const marks = { ghost: circleSpot(from), cursor: circleSpot(to) };
  if (!isPlainSum(move))
    return { say: words ?? say(wraps ? 'move.new-lap' : 'move.parks'), figure: [dieOf(move)], marks };
  return {
    say: words ?? say('fact.landed', { count: roll, to }),
    equation: sumEquation([from, roll], to),
    marks,
  };
}
