import { COLOURS, seatColour, type Seat } from '../../core/seats';
import { boardChoice, YARD, type CapState } from '../caps/turn';
import type { GameOptions, RuleSet } from '../options';

export interface RaceBoard {
  /** Circles 1 to `track` are shared; the `lane` after them is a player's own. */
  readonly track: number;
  readonly lane: number;
  /** Caps for each player, and as many goals at the lane's deep end, if it is that long. */
  readonly caps: number;
  readonly maxTurns: number | null;
  readonly dieSides: number;
  /** One path from left to right, whose circles have the same numbers for everyone. */
  readonly isStraight?: boolean;
}

const straightTo = (goal: number): RaceBoard => ({
  track: goal - 1,
  lane: 1,
  caps: 2,
  maxTurns: null,
  dieSides: goal > 10 ? 6 : 3,
  isStraight: true,
});

export const RACE_BOARDS: Record<RuleSet, RaceBoard> = {
  classic: { track: 72, lane: 8, caps: 4, maxTurns: null, dieSides: 6 },
  short: { track: 24, lane: 2, caps: 2, maxTurns: 60, dieSides: 6 },
  mini: straightTo(10),
};

const LONG_PATH = straightTo(20);

export const raceBoardOf = (state: Pick<CapState, 'rules' | 'isLong'>): RaceBoard =>
  state.isLong ? LONG_PATH : RACE_BOARDS[state.rules];

export const raceBoardFor = (options: Pick<GameOptions, 'rules' | 'level'>): RaceBoard =>
  raceBoardOf(boardChoice(options));

export const lastCircle = (board: RaceBoard): number => board.track + board.lane;

export const isGoal = (board: RaceBoard, position: number): boolean =>
  position > lastCircle(board) - Math.min(board.caps, board.lane);

/** The place on the shared track, from 0 at red's start; null in a yard or a lane. */
export function trackIndex(board: RaceBoard, seats: number, seat: Seat, position: number): number | null {
  if (position === YARD || position > board.track) return null;
  if (board.isStraight) return position - 1;
  const start = (COLOURS.indexOf(seatColour(seats, seat)) * board.track) / COLOURS.length;
  return (start + position - 1) % board.track;
}
