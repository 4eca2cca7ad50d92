import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import type { Marks } from '../../../learning/display';
import type { Drawing } from '../../../render/art';
import type { Camp, CapLayout, Place } from '../layout';
import type { CapState } from '../turn';

/** A position of either cap game, laid out: all that their shared drawing and acting know. */
export interface Table {
  readonly view: CapState;
  readonly marks: Marks;
  readonly avatars: readonly string[];
  readonly layout: CapLayout;
  /** All that never moves. */
  readonly board: Drawing;
  /** How many caps each player has. */
  readonly capsEach: number;
  /** Every cap; of two on one place, the later is on top. */
  readonly caps: readonly { readonly seat: Seat; readonly place: Place }[];
  readonly barriers: readonly Place[];
}

export const campOnTurn = ({ layout, view }: Table): Camp => at(layout.camps, view.rounds.turn);

/** From the bottom up. */
export const pileOn = ({ caps }: Table, { id }: Place): Seat[] =>
  caps.filter(({ place }) => place.id === id).map(({ seat }) => seat);

export const isBarrier = ({ barriers }: Table, place: Place): boolean => barriers.some(({ id }) => id === place.id);

export const circlesOf = ({ track, camps }: CapLayout): Place[] => [...track, ...camps.flatMap(({ lane }) => lane)];
