import { at, leaders, sum } from '../../core/lists';
import type { Outcome } from '../../core/rules';
import { allSeats, type Seat } from '../../core/seats';
import type { ChaseState, Stack } from './types';

export const stacksOf = (state: ChaseState, seat: Seat): Stack[] => state.stacks.filter(({ top }) => top === seat);

export const freeCaps = (state: ChaseState, seat: Seat): number => at(state.yards, seat) + stacksOf(state, seat).length;

export const carriedCaps = (state: ChaseState, seat: Seat): number =>
  sum(stacksOf(state, seat).map(({ under }) => under.length));

export const chaseStanding = (state: ChaseState): number[] =>
  allSeats(state.rounds.seats).map(
    (seat) => freeCaps(state, seat) + carriedCaps(state, seat) + at(state.houses, seat).length,
  );

/** A tie goes to the fuller house. */
export function outcomeByStanding(state: ChaseState): Outcome {
  const standing = chaseStanding(state);
  const tied = leaders(standing);
  const winners = leaders(tied.map((seat) => at(state.houses, seat).length)).map((place) => at(tied, place));
  return { winners, standing };
}
