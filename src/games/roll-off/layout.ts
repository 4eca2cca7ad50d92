import type { Box, Circle, Spots } from '../../core/geometry';
import { at } from '../../core/lists';
import { allSeats, type Seat } from '../../core/seats';
import { ROLLS_EACH, type RollOffState } from './rules';
import { DIE_SPOT, seatSpot } from './spots';

/** Along a card, in sides of a die: portrait, die + die = sum, and then any dice that break a tie. */
const ALONG = { portrait: 0.8, dice: [2.1, 3.6], plus: 2.85, equals: 4.38, sum: 5.2, end: 6 };
const TIE_BREAK = 1.15;
const CARD_HEIGHT = 1.5;
const GAP = 0.2;

/** One player's row. */
export interface Card extends Box {
  readonly x: number;
  readonly y: number;
  readonly portrait: Circle;
  /** Where each of her dice lies or will lie. */
  readonly dice: readonly Circle[];
  readonly plus: Circle;
  readonly equals: Circle;
  readonly sum: Circle;
}

/** How many dice a player has thrown or is about to. */
const diceOf = ({ rolls, sums, order, rounds }: RollOffState, seat: Seat): number => {
  const isBreakingTie = !order && seat === rounds.turn && !sums.includes(null);
  return Math.max(ROLLS_EACH, at(rolls, seat).length + Number(isBreakingTie));
};

/** By seat. Once the order is known, the cards lie in it. */
export function cardsOf(view: RollOffState, box: Box): Card[] {
  const seats = allSeats(view.rounds.seats);
  const length = ALONG.end + TIE_BREAK * (Math.max(...seats.map((seat) => diceOf(view, seat))) - ROLLS_EACH);
  const unit = Math.min(box.width / (length + 2 * GAP), box.height / (seats.length * (CARD_HEIGHT + GAP) + GAP));
  const left = (box.width - length * unit) / 2;
  return seats.map((seat) => {
    const row = view.order?.indexOf(seat) ?? seat;
    const y = box.height / 2 + (row - (seats.length - 1) / 2) * (CARD_HEIGHT + GAP) * unit;
    const circle = (along: number, size: number) => ({ x: left + along * unit, y, radius: (size * unit) / 2 });
    const dice = Array.from({ length: diceOf(view, seat) }, (_, index) =>
      circle(ALONG.dice[index] ?? ALONG.end + TIE_BREAK * (index - ROLLS_EACH + 0.35), 1),
    );
    return {
      x: box.width / 2,
      y,
      width: length * unit,
      height: CARD_HEIGHT * unit,
      portrait: circle(ALONG.portrait, 1.3),
      dice,
      plus: circle(ALONG.plus, 0.6),
      equals: circle(ALONG.equals, 0.6),
      sum: circle(ALONG.sum, 1.1),
    };
  });
}

export const rollOffSpots = (view: RollOffState, box: Box): Spots => {
  const cards = cardsOf(view, box);
  const { turn } = view.rounds;
  const { dice } = at(cards, turn);
  const die = at(dice, Math.min(at(view.rolls, turn).length, dice.length - 1));
  return {
    [DIE_SPOT]: { ...die, radius: die.radius * 1.25 },
    ...Object.fromEntries(cards.map(({ portrait }, seat) => [seatSpot(seat), portrait])),
  };
};
