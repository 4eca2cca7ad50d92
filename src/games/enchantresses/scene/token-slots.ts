import { beside, type Circle } from '../../../core/geometry';
import { at } from '../../../core/lists';
import { COLOURS, type Colour, type Seat } from '../../../core/seats';
import type { PlayLayout } from '../play-layout';
import type { Token } from '../tokens';
import type { EnchantressesView } from '../types';
import type { Echo } from './echo';
import { placesOnTray } from './tray';

export const HELD = 'held';
export const handOf = (seat: Seat): string => `hand:${seat}`;
const pileOf = (colour: Colour): string => `pile:${colour}`;

export interface TokenSlot {
  readonly holder: string;
  readonly circle: Circle;
  /** Null while it lies face down. */
  readonly token: Token | null;
}

/** On the swag that hangs from one enchantress's hands to another's. */
export function onSwag({ seats }: PlayLayout, from: Seat, to: Seat, share: number, size: number): Circle {
  const [start, end] = [at(seats, from).enchantress, at(seats, to).enchantress];
  return { ...beside(start, 0, 0.3 + 0.3 * Math.sin(Math.PI * share), size), x: start.x + (end.x - start.x) * share };
}

/** Where every token lies on the brewing table. */
export function tokenSlots(view: EnchantressesView, echo: Echo, layout: PlayLayout): TokenSlot[] {
  const { phase, rounds } = view;
  const hands = layout.seats.flatMap(({ hand }, seat) =>
    placesOnTray(hand, at(view.handSizes, seat)).map((circle, index) => ({
      holder: handOf(seat),
      circle,
      token: view.secrets[seat]?.hand[index] ?? null,
    })),
  );
  const piles = COLOURS.flatMap((colour) =>
    placesOnTray(layout.cauldrons[colour].pile, view.cauldronSizes[colour]).map((circle) => ({
      holder: pileOf(colour),
      circle,
      token: null,
    })),
  );
  const token = echo.turnedOver ?? null;
  const held =
    phase.kind === 'hover'
      ? beside(layout.cauldrons[phase.cauldron].hover, 0, 0, token ? 1.5 : 1)
      : phase.kind === 'reply' && !echo.isHandedOver && onSwag(layout, rounds.turn, phase.partner, 0.5, 0.36);
  return [...hands, ...piles, ...(held ? [{ holder: HELD, circle: held, token }] : [])];
}
