import type { Rng } from './rng';
import type { Rounds } from './rounds';
import type { Seat } from './seats';

export interface GameTypes {
  options: unknown;
  state: { readonly rounds: Rounds };
  action: { readonly type: string };
  event: { readonly type: string };
  view: unknown;
}

/** `value` is given when a real die was thrown, or a worked example needs a known one. */
export interface Roll {
  readonly type: 'roll';
  readonly value?: number;
}

export const rollDie = (roll: Roll, rng: Rng, sides = 6): number => roll.value ?? rng.int(1, sides);

export const dieSides = <G extends GameTypes>(rules: Rules<G>, state: G['state']): number =>
  rules.dieSides?.(state) ?? 6;

export interface Move<G extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly action: G['action'];
}

export interface Outcome {
  /** Several on a shared tie; none when nobody wins. */
  readonly winners: readonly Seat[];
  readonly standing: readonly number[];
  /** A limit in turns, rounds or minutes stopped the match before its own ending. */
  readonly byLimit?: boolean;
}

export type Pending<G extends GameTypes = GameTypes> =
  | { readonly kind: 'turn'; readonly seat: Seat }
  /** Any of `callers` may make the `call`. The rules know no clock: the app plays `lapse` when the time is up. */
  | { readonly kind: 'call'; readonly callers: readonly Seat[]; readonly call: G['action']; readonly lapse: Move<G> }
  | ({ readonly kind: 'over' } & Outcome);

/** One public event, with the position just after it, so that a move can be shown a piece at a time. */
export interface Step<G extends GameTypes = GameTypes> {
  readonly event: G['event'];
  readonly state: G['state'];
}

export type Viewer = Seat | 'table';

export interface Rules<G extends GameTypes = GameTypes> {
  setup(seats: number, options: G['options'], rng: Rng): G['state'];
  pending(state: G['state']): Pending<G>;
  actions(state: G['state'], seat: Seat): readonly G['action'][];
  /** Takes a legal move and returns at least one step; the last holds the new position. */
  apply(state: G['state'], move: Move<G>, rng: Rng): readonly Step<G>[];
  view(state: G['state'], viewer: Viewer): G['view'];
  /** Six, unless this says otherwise. */
  dieSides?(state: G['state']): number;
  /** Whether the step shows someone a secret, so that its move cannot be taken back. */
  reveals?(step: Step<G>): boolean;
}

/** The two events with which every game ends a turn. */
export type TurnEvent = { readonly type: 'turn'; readonly seat: Seat } | ({ readonly type: 'over' } & Outcome);
