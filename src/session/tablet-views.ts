import type { Seat } from '../core/seats';
import type { Hand } from '../games/game';
import type { Icon } from '../learning/display';
import type { View } from './view';

/** All that is sent to one seat's tablet. */
export interface SeatView {
  readonly seat: Seat;
  readonly view: View;
  readonly hand: Hand | null;
}

/** One child's answer, as the room is shown it. */
export interface Vote {
  /** Empty where it has no short picture, as a set, a stroke or a row of several answers has not. */
  readonly icons: readonly Icon[];
  /** Where it stands among the others. */
  readonly order: number;
  readonly isRight: boolean;
}

export interface VoteCount extends Vote {
  readonly count: number;
}
