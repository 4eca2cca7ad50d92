import type { Seat } from '../core/seats';

/** Words to show or say, not yet in any language, so that switching language never changes what is asked. */
export type Message = KeyedMessage | { readonly texts: Texts };

export interface KeyedMessage {
  /** `namespace:path` in `locales/`. Paths that start with `say.` are spoken. */
  readonly key: string;
  readonly values?: Readonly<Record<string, MessageValue>>;
}

/** A seat becomes its player's name, always in the nominative. */
export type MessageValue = number | string | KeyedMessage | { readonly seat: Seat };

/** A lesson's own words, by language code. */
export type Texts = Readonly<Record<string, string>>;

export const message = (key: string, values?: KeyedMessage['values']): KeyedMessage =>
  values ? { key, values } : { key };
