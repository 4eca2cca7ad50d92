import type { Seat } from '../engine/seats';

/** Words to show or say, not yet in any language, so that switching language never changes what is asked. */
export type Line = KeyedLine | { readonly texts: Texts };

export interface KeyedLine {
  /** `namespace:path` in `locales/`. Paths that start with `say.` are spoken. */
  readonly key: string;
  readonly values?: Readonly<Record<string, LineValue>>;
}

/** A seat becomes its player's name, always in the nominative. */
export type LineValue = number | string | KeyedLine | { readonly seat: Seat };

/** A lesson's own words, by language code. */
export type Texts = Readonly<Record<string, string>>;

export const line = (key: string, values?: KeyedLine['values']): KeyedLine => (values ? { key, values } : { key });
