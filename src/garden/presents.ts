import { STICKERS } from '../course/lesson';
import { hatsFor, type Hat } from './hats';

export type Sticker = (typeof STICKERS)[number];

/** All that her garden follows from. */
export interface Belongings {
  /** Those of the lessons that she has completed. */
  readonly stickers: readonly string[];
  readonly games: number;
  /** Her `garden` record. */
  readonly fields: Readonly<Record<string, unknown>>;
}

export type Present = { readonly kind: 'thing'; readonly id: Sticker } | { readonly kind: 'hat'; readonly id: Hat };

/** A present is unopened until her record has this field. */
export const fieldOf = ({ kind, id }: { readonly kind: Present['kind']; readonly id: string }): string =>
  `${kind}:${id}`;

/** What she has earned and not yet opened, in the order in which it is given. */
export function presentsOf({ stickers, games, fields }: Belongings): Present[] {
  const earned: Present[] = [
    ...STICKERS.filter((id) => stickers.includes(id)).map((id) => ({ kind: 'thing', id }) as const),
    ...hatsFor(games).map((id) => ({ kind: 'hat', id }) as const),
  ];
  return earned.filter((present) => !(fieldOf(present) in fields));
}

export const wornHat = ({ games, fields }: Omit<Belongings, 'stickers'>): Hat | undefined =>
  hatsFor(games).find((hat) => hat === fields.hat);
