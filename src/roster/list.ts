import { message, type KeyedMessage } from '../learning/message';

export const MAX_LIST_BYTES = 1_000_000;
export const MAX_LIST_CHILDREN = 500;

export interface ListedChild {
  /** Given name first. */
  readonly name: string;
  readonly group: string;
}

export interface Listing {
  readonly children: readonly ListedChild[];
  /** Lines among the children that were taken for something else, such as a total. */
  readonly skipped: readonly string[];
}

/** A problem's words are in the `class-list` namespace. */
export type ClassList = ({ readonly ok: true } & Listing) | { readonly ok: false; readonly problem: KeyedMessage };

/** A row of tidy cells, with its number as the file's own editor shows it. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

/** Thrown inside the reader, and returned as a `problem`. */
export class Refusal extends Error {
  readonly problem: KeyedMessage;

  constructor(cause: string, values?: KeyedMessage['values']) {
    super(cause);
    this.problem = message(`class-list:${cause}`, values);
  }
}

const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/’/g, "'")
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export const rowsOf = (table: readonly (readonly string[])[]): Row[] =>
  table
    .map((cells, index) => ({ number: index + 1, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));

export const quote = ({ number, cells }: Row) => ({
  row: number,
  text: cells.filter(Boolean).join(' · ').slice(0, 80),
});
