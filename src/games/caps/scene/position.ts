import type { Seat } from '../../../core/seats';
import type { CapLayout, Place } from '../layout';

export interface Standing {
  readonly seat: Seat;
  readonly place: Place;
}

/** Where the caps of either cap game are. */
export interface Position {
  /** Every cap; of two on one place, the later is on top. */
  readonly caps: readonly Standing[];
  /** How many caps each player has. */
  readonly capsEach: number;
  readonly barriers: readonly Place[];
}

/** From the bottom up. */
export const pileOn = ({ caps }: Position, place: Place): Seat[] =>
  caps.filter((cap) => cap.place === place).map(({ seat }) => seat);

export const circlesOf = ({ track, camps }: CapLayout): Place[] => [...track, ...camps.flatMap(({ lane }) => lane)];
