import type { Seat } from '../../core/seats';
import type { CapAction, CapEvent, CapState } from '../caps/turn';
import type { GameOptions } from '../options';

/** A cap is written as the seat that it belongs to. */
export interface Stack {
  /** The ring index. Two stacks share one only in the middle of a move. */
  readonly index: number;
  readonly top: Seat;
  readonly under: readonly Seat[];
}

export interface ChaseState extends CapState {
  readonly stacks: readonly Stack[];
  readonly yards: readonly number[];
  readonly houses: readonly (readonly Seat[])[];
}

export type ChaseEvent =
  | CapEvent
  /** On past her own stacks; `from` and `to` are ring indices. */
  | { readonly type: 'slid'; readonly seat: Seat; readonly from: number; readonly to: number }
  /**
   * At ring index `index`, `caps` were: `covered` (the rival's top cap first), `rescued` (her own, to her yard),
   * `locked` (into her house) or `freed` (to the yard of the circle's colour).
   */
  | {
      readonly type: 'covered' | 'rescued' | 'locked' | 'freed';
      readonly seat: Seat;
      readonly index: number;
      readonly caps: readonly Seat[];
    }
  /** This seat has no free cap, so the turn goes past her. */
  | { readonly type: 'passed-over'; readonly seat: Seat };

export interface Chase {
  options: GameOptions;
  state: ChaseState;
  action: CapAction;
  event: ChaseEvent;
  /** Chase has no secrets. */
  view: ChaseState;
}
