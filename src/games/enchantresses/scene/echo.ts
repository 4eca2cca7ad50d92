import { allSeats, type Seat } from '../../../core/seats';
import type { Token } from '../tokens';
import type { EnchantressesEvent, EnchantressesView } from '../types';
import type { Mood } from './gown-art';

/** What the last event leaves on the table while it is being told, and the view does not hold. All of it is public. */
export interface Echo {
  readonly moods: Readonly<Partial<Record<Seat, Mood>>>;
  /** The hovering token, once a call has turned it over. */
  readonly turnedOver?: Token;
  /** Who has just cried «Charming!» or «The potion is ready!». */
  readonly caller?: Seat;
  /** The gift or the swap is done, though the phase still names it. */
  readonly isHandedOver?: boolean;
}

export const NO_ECHO: Echo = { moods: {} };

export function echoOf(event: EnchantressesEvent, earlier: Echo, seats: number): Echo {
  const everyone = (mood: Mood) => Object.fromEntries(allSeats(seats).map((seat) => [seat, mood]));
  switch (event.type) {
    case 'called':
      return {
        moods: { [event.holder]: 'surprised', [event.seat]: 'glad' },
        turnedOver: event.token,
        caller: event.seat,
      };
    case 'caught':
      return { moods: { ...earlier.moods, [event.seat]: 'caught' } };
    case 'false-alarm':
      return { moods: { [event.seat]: 'glad', [event.caller]: 'caught' }, turnedOver: earlier.turnedOver };
    case 'dropped':
      return { moods: { ...earlier.moods, [event.seat]: 'glad' } };
    case 'gave':
      return { moods: { [event.seat]: 'glad', [event.to]: 'surprised' }, isHandedOver: true };
    case 'partnered':
      return { moods: { [event.partner]: 'surprised' } };
    case 'swapped':
      return { moods: { [event.seat]: 'glad', [event.partner]: 'glad' }, isHandedOver: true };
    case 'ready':
      return { moods: { ...everyone('surprised'), [event.seat]: 'glad' }, caller: event.seat };
    case 'hair':
      return { moods: everyone('glad') };
    case 'scored':
      return { moods: { [event.seat]: 'glad' } };
    default:
      return NO_ECHO;
  }
}

/** An echo lasts only until the table moves on. */
export const isSameMoment = (a: EnchantressesView, b: EnchantressesView): boolean =>
  a.phase.kind === b.phase.kind && a.rounds.turnsPlayed === b.rounds.turnsPlayed && a.opened.length === b.opened.length;
