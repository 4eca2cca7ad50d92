import { at, range } from './lists';

/** A place at the table, counted clockwise from 0. */
export type Seat = number;

export const COLOURS = ['red', 'yellow', 'green', 'blue'] as const;
export type Colour = (typeof COLOURS)[number];

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;

/** Two players sit opposite each other. */
export const seatColours = (seats: number): readonly Colour[] =>
  seats === 2 ? ['red', 'green'] : COLOURS.slice(0, seats);

export const seatColour = (seats: number, seat: Seat): Colour => at(seatColours(seats), seat);

export const allSeats = (seats: number): Seat[] => range(0, seats - 1);

/** Everyone else, clockwise from the next seat. */
export const seatsAfter = (seats: number, seat: Seat): Seat[] => range(1, seats - 1).map((n) => (seat + n) % seats);

export const byColour = <T>(value: (colour: Colour) => T): Record<Colour, T> => ({
  red: value('red'),
  yellow: value('yellow'),
  green: value('green'),
  blue: value('blue'),
});
