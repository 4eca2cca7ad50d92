import { at } from '../../core/lists';
import { COLOURS, seatColour, seatColours, type Colour, type Seat } from '../../core/seats';
import type { CapState } from '../caps/turn';
import type { RuleSet } from '../options';

const COLOURED_CIRCLES = 12;

export const CHASE_BOARDS: Record<
  RuleSet,
  { readonly size: number; readonly caps: number; readonly maxTurns: number | null }
> = {
  classic: { size: 36, caps: 4, maxTurns: null },
  short: { size: 24, caps: 4, maxTurns: 48 },
  mini: { size: 12, caps: 2, maxTurns: null },
};

/** Circles have a ring index, clockwise from 0 at red's start. */
export interface Ring {
  readonly size: number;
  readonly seats: number;
}

export function ringOf({
  rules,
  isLong,
  rounds,
}: Pick<CapState, 'rules' | 'isLong'> & { rounds: { seats: number } }): Ring {
  const { seats } = rounds;
  // The starts must be evenly spaced.
  const longSize = seats === 3 ? 15 : 16;
  return { size: isLong ? longSize : CHASE_BOARDS[rules].size, seats };
}

/** Three players get a board of their own, since the four-colour one favours the first of them. */
export const startIndex = ({ size, seats }: Ring, seat: Seat): number =>
  seats === 3 ? (seat * size) / 3 : (COLOURS.indexOf(seatColour(seats, seat)) * size) / 4;

/** The seat whose colour a circle has; null for a grey one. */
export function circleOwner({ size, seats }: Ring, index: number): Seat | null {
  if (size < CHASE_BOARDS.short.size) {
    // On a first board every other circle from each start is coloured, in turn, so that all stretches are alike.
    const stretch = size / seats;
    const steps = index % stretch;
    return steps % 2 === 0 ? (Math.floor(index / stretch) + (seats - 1) * (steps / 2)) % seats : null;
  }
  const spacing = size / COLOURED_CIRCLES;
  if (index % spacing !== 0) return null;
  const pattern: Colour[] = seats === 3 ? ['red', 'yellow', 'green'] : ['red', 'blue', 'green', 'yellow'];
  const seat = seatColours(seats).indexOf(at(pattern, (index / spacing) % pattern.length));
  return seat < 0 ? null : seat;
}

/** Numbers past the ring's size wrap round. */
export const indexOfNumber = (ring: Ring, seat: Seat, number: number): number =>
  (startIndex(ring, seat) + number - 1 + ring.size) % ring.size;

export const numberOfIndex = (ring: Ring, seat: Seat, index: number): number =>
  ((index - startIndex(ring, seat) + ring.size) % ring.size) + 1;
