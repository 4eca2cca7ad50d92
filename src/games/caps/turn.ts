import type { Rounds } from '../../core/rounds';
import type { Outcome, Pending, Roll, TurnEvent } from '../../core/rules';
import type { Seat } from '../../core/seats';
import { isLongBoard, type GameOptions, type RuleSet } from '../options';

/** In both cap games a circle's number is counted from its player's own start, which is 1. */
export const YARD = 0;

export interface CapState {
  readonly rules: RuleSet;
  /** The longer of the two first boards. */
  readonly isLong?: boolean;
  readonly rounds: Rounds;
  /** The die, from the roll until the turn ends. */
  readonly roll: number | null;
  readonly outcome: Outcome | null;
}

export const boardChoice = (options: Pick<GameOptions, 'rules' | 'level'>): Pick<CapState, 'rules' | 'isLong'> => ({
  rules: options.rules,
  ...(isLongBoard(options) && { isLong: true }),
});

export type CapAction = Roll | { readonly type: 'move'; readonly from: number };

export interface Moved {
  readonly type: 'moved';
  readonly seat: Seat;
  readonly from: number;
  readonly roll: number;
  /** Where the count ends: before any slide, and not past the end of a lane or the ring. */
  readonly to: number;
}

export type CapEvent = TurnEvent | Moved | { readonly type: 'rolled'; readonly seat: Seat; readonly roll: number };

export const pendingOf = ({ outcome, rounds }: CapState): Exclude<Pending, { kind: 'call' }> =>
  outcome ? { kind: 'over', ...outcome } : { kind: 'turn', seat: rounds.turn };

export function capActions(state: CapState, seat: Seat, movable: (roll: number) => readonly number[]): CapAction[] {
  if (state.outcome || seat !== state.rounds.turn) return [];
  return state.roll === null ? [{ type: 'roll' }] : movable(state.roll).map((from) => ({ type: 'move', from }));
}

export const turnStep = <S extends CapState>(state: S, rounds: Rounds): { event: TurnEvent; state: S } => ({
  event: { type: 'turn', seat: rounds.turn },
  state: { ...state, rounds, roll: null },
});

export const overStep = <S extends CapState>(state: S, outcome: Outcome): { event: TurnEvent; state: S } => ({
  event: { type: 'over', ...outcome },
  state: { ...state, outcome, roll: null },
});
