import type { Seat } from '../../core/seats';
import type { CapAction, CapEvent, CapState } from '../caps/turn';
import type { GameOptions } from '../options';

export interface RaceState extends CapState {
  /** Each seat's positions. */
  readonly caps: readonly (readonly number[])[];
}

/** Why no cap could move. */
export type SkipReason = 'barrier' | 'entry' | 'no-room';

export type RaceEvent =
  | CapEvent
  | { readonly type: 'skipped'; readonly seat: Seat; readonly reason: SkipReason }
  /** The rival's single cap, on its own position `from`, goes to its yard. */
  | { readonly type: 'hit'; readonly seat: Seat; readonly rival: Seat; readonly from: number }
  /** The mover landed on a rival's barrier at her position `from`, and goes to her yard. */
  | { readonly type: 'bounced'; readonly seat: Seat; readonly rival: Seat; readonly from: number }
  /** `barrier`: she built one. `leapt`: a six took her over a rival's. `home`: a cap reached the goals. */
  | { readonly type: 'barrier' | 'leapt' | 'home'; readonly seat: Seat; readonly at: number };

export interface Race {
  options: GameOptions;
  state: RaceState;
  action: CapAction;
  event: RaceEvent;
  /** Race has no secrets. */
  view: RaceState;
}
