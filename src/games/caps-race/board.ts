import { COLOURS, seatColour, type Seat } from '../../core/seats';
import { YARD } from '../caps/turn';
import type { RuleSet } from '../options';

export interface RaceBoard {
  /** Circles 1 to `track` are shared; the `lane` after them is a player's own. */
  readonly track: number;
  readonly lane: number;
  /** Caps for each player, and as many goals at the lane's deep end. */
  readonly caps: number;
  readonly maxTurns: number | null;
}

export const RACE_BOARDS: Record<RuleSet, RaceBoard> = {
  classic: { track: 72, lane: 8, caps: 4, maxTurns: null },
  short: { track: 24, lane: 2, caps: 2, maxTurns: 60 },
};

export const lastCircle = (board: RaceBoard): number => board.track + board.lane;

export const isGoal = (board: RaceBoard, position: number): boolean => position > lastCircle(board) - board.caps;

/** The place on the shared track, from 0 at red's start; null in a yard or a lane. */
export function trackIndex(board: RaceBoard, seats: number, seat: Seat, position: number): number | null {
  if (position === YARD || position > board.track) return null;
  const start = (COLOURS.indexOf(seatColour(seats, seat)) * board.track) / COLOURS.length;
  return (start + position - 1) % board.track;
}
