import { at, repeat, sum, update } from '../../core/lists';
import { startRounds, type Rounds } from '../../core/rounds';
import { rollDie, type Roll, type Rules, type Step, type TurnEvent } from '../../core/rules';
import { allSeats, type Seat } from '../../core/seats';
import type { GameOptions } from '../options';

export const ROLLS_EACH = 2;

export interface RollOffState {
  readonly rounds: Rounds;
  /** Each seat's dice: the first two are summed, and any later ones only break ties. */
  readonly rolls: readonly (readonly number[])[];
  /** Null until that seat's sum has been worked out. */
  readonly sums: readonly (number | null)[];
  /** The seats, highest sum first, once no tie is left. */
  readonly order: readonly Seat[] | null;
}

export type RollOffEvent =
  | TurnEvent
  | { readonly type: 'rolled'; readonly seat: Seat; readonly roll: number }
  | { readonly type: 'summed'; readonly seat: Seat; readonly rolls: readonly number[]; readonly sum: number }
  | { readonly type: 'tied'; readonly seat: Seat };

export interface RollOff {
  options: GameOptions;
  state: RollOffState;
  action: Roll;
  event: RollOffEvent;
  view: RollOffState;
}

export const rollOffRules: Rules<RollOff> = {
  setup: (seats) => ({
    rounds: startRounds(seats, { first: 0, rounds: null }, null),
    rolls: repeat([], seats),
    sums: repeat(null, seats),
    order: null,
  }),
  pending: ({ order, rounds }) => (order ? { kind: 'over', ...outcomeOf(order) } : { kind: 'turn', seat: rounds.turn }),
  actions: ({ order, rounds }, seat) => (!order && seat === rounds.turn ? [{ type: 'roll' }] : []),
  apply(before, { seat, action }, rng) {
    const roll = rollDie(action, rng);
    const rolls = [...at(before.rolls, seat), roll];
    const state = { ...before, rolls: update(before.rolls, seat, () => rolls) };
    const rolled: Step<RollOff> = { event: { type: 'rolled', seat, roll }, state };
    if (rolls.length < ROLLS_EACH) return [rolled];
    if (rolls.length > ROLLS_EACH) return [rolled, ...nextSteps(state)];
    const summed = { ...state, sums: update(state.sums, seat, () => sum(rolls)) };
    return [rolled, { event: { type: 'summed', seat, rolls, sum: sum(rolls) }, state: summed }, ...nextSteps(summed)];
  },
  view: (state) => state,
};

/** The standing counts the players that each one beat, so sorting by it gives the seating. */
const outcomeOf = (order: readonly Seat[]) => ({
  winners: order.slice(0, 1),
  standing: allSeats(order.length).map((seat) => order.length - 1 - order.indexOf(seat)),
});

function nextSteps(state: RollOffState): Step<RollOff>[] {
  const seats = allSeats(state.rounds.seats);
  const turnOf = (seat: Seat): Step<RollOff> => ({
    event: { type: 'turn', seat },
    state: { ...state, rounds: { ...state.rounds, turn: seat } },
  });
  const unrolled = state.sums.indexOf(null);
  if (unrolled >= 0) return [turnOf(unrolled)];

  // Two digits for the sum and one for each tie-break: text order is rank order, and a prefix is still a tie.
  const rank = (seat: Seat) =>
    String(state.sums[seat]).padStart(2, '0') + at(state.rolls, seat).slice(ROLLS_EACH).join('');
  const tied = seats.find((seat) => seats.some((other) => other !== seat && rank(other).startsWith(rank(seat))));
  if (tied !== undefined) return [{ event: { type: 'tied', seat: tied }, state }, turnOf(tied)];

  const order = seats.sort((a, b) => (rank(a) < rank(b) ? 1 : -1));
  return [{ event: { type: 'over', ...outcomeOf(order) }, state: { ...state, order } }];
}
