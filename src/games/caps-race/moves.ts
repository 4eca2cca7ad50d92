import { at, range, unique } from '../../core/lists';
import { seatsAfter, type Seat } from '../../core/seats';
import { YARD } from '../caps/turn';
import { isGoal, lastCircle, raceBoardOf, trackIndex } from './board';
import type { RaceState, SkipReason } from './types';

export interface RivalStack {
  readonly seat: Seat;
  /** As its owner counts it. */
  readonly position: number;
  readonly size: number;
}

/** The rival caps on the circle that the player on turn counts as `position`. */
export function rivalAt(state: RaceState, position: number): RivalStack | null {
  const { seats, turn } = state.rounds;
  const board = raceBoardOf(state);
  const index = trackIndex(board, seats, turn, position);
  if (index === null) return null;
  for (const seat of seatsAfter(seats, turn)) {
    const here = at(state.caps, seat).filter((cap) => trackIndex(board, seats, seat, cap) === index);
    if (here.length > 0) return { seat, position: at(here, 0), size: here.length };
  }
  return null;
}

const isBarrier = (state: RaceState, position: number): boolean => (rivalAt(state, position)?.size ?? 0) > 1;

export const passesBarrier = (state: RaceState, from: number, roll: number): boolean =>
  range(from + 1, from + roll - 1).some((position) => isBarrier(state, position));

/** Where the cap on `from` would land, or why it cannot move. */
export function landing(state: RaceState, from: number, roll: number): number | SkipReason {
  const board = raceBoardOf(state);
  const own = at(state.caps, state.rounds.turn);
  const isShort = state.rules === 'short';
  const to = from + roll;

  if (board.isStraight) return isBarrier(state, to) ? 'barrier' : Math.min(to, lastCircle(board));
  if (isShort && from > board.track) return 'no-room';
  if (!isShort && from === YARD && roll !== 1 && roll !== 6 && own.some((cap) => cap !== YARD)) return 'entry';
  if (roll !== 6 && passesBarrier(state, from, roll)) return 'barrier';
  if (isShort && to > board.track) return own.includes(lastCircle(board)) ? lastCircle(board) - 1 : lastCircle(board);
  if (isShort && isBarrier(state, to)) return 'barrier';
  if (to > lastCircle(board) || (isGoal(board, to) && own.includes(to))) return 'no-room';
  return to;
}

const ownPositions = (state: RaceState): number[] => unique(at(state.caps, state.rounds.turn)).sort((a, b) => a - b);

export const movable = (state: RaceState, roll: number): number[] =>
  ownPositions(state).filter((from) => typeof landing(state, from, roll) === 'number');

/** Of the reasons that hold for her caps, the one that a child can best see on the board. */
export function skipReason(state: RaceState, roll: number): SkipReason {
  const reasons = ownPositions(state).map((from) => landing(state, from, roll));
  return reasons.includes('barrier') ? 'barrier' : reasons.includes('entry') ? 'entry' : 'no-room';
}
