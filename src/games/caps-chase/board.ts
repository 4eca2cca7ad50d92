import { at } from '../../core/lists';
import { COLOURS, seatColour, seatColours, type Colour, type Seat } from '../../core/seats';
import type { RuleSet } from '../options';

export const CAPS_EACH = 4;
const COLOURED_CIRCLES = 12;

export const CHASE_BOARDS: Record<RuleSet, { readonly size: number; readonly maxTurns: number | null }> = {
  classic: { size: 36, maxTurns: null },
  short: { size: 24, maxTurns: 48 },
};

/** Circles have a ring index, clockwise from 0 at red's start. */
export interface Ring {
  readonly size: number;
  readonly seats: number;
}

export const ringOf = (state: { rules: RuleSet; rounds: { seats: number } }): Ring => ({
  size: CHASE_BOARDS[state.rules].size,
  seats: state.rounds.seats,
});

/** Three players get a board of their own, since the four-colour one favours the first of them. */
export const startIndex = ({ size, seats }: Ring, seat: Seat): number =>
  seats === 3 ? (seat * size) / 3 : (COLOURS.indexOf(seatColour(seats, seat)) * size) / 4;

/** The seat whose colour a circle has; null for a grey one. */
export function circleOwner({ size, seats }: Ring, index: number): Seat | null {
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
