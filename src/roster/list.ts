import type { Encoding } from '../files/text';
import { message, type KeyedMessage } from '../learning/message';

export const MAX_LIST_BYTES = 1_000_000;
export const MAX_LIST_CHILDREN = 500;
/** Of rows that hold something. */
export const MAX_ROWS = 5000;
/** Twice the longest name. The rest of a cell is never read, so no pattern can be slow on it. */
const LONGEST_CELL = 200;

export interface ListedChild {
  /** Given name first. */
  readonly name: string;
  readonly group: string;
}

export interface Listing {
  /** `source` names the sheet and row that a child came from, which no choice of the adult's changes. */
  readonly children: readonly (ListedChild & { readonly source: string })[];
  /** Lines among the children that were taken for something else, such as a total. */
  readonly skipped: readonly string[];
}

/** Where a table keeps what is wanted. Every other column is left unread. */
export interface Columns {
  /** The whole name, or the given name where `family` has a column of its own. */
  readonly name: number;
  readonly family: number | null;
  readonly group: number | null;
}

export const NAME_ORDERS = ['given-first', 'family-first'] as const;
export type NameOrder = (typeof NAME_ORDERS)[number];

/** What the adult has said about a list. Whatever she has not said is guessed. */
export interface Choices {
  readonly encoding?: Encoding | undefined;
  /** By their places in the workbook. */
  readonly sheets?: readonly number[] | undefined;
  readonly columns?: Columns | undefined;
  readonly order?: NameOrder | undefined;
}

/** A row of tidy cells, with its number as the file's own editor shows it. */
export interface Row {
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly title: string;
  readonly isHidden: boolean;
  readonly rows: readonly Row[];
  /** Cells that are merged downwards, by row numbers. Only the top one holds the value. */
  readonly merges: readonly { readonly column: number; readonly top: number; readonly bottom: number }[];
}

/** Thrown inside the reader, and returned as a `problem`. */
export class Refusal extends Error {
  readonly problem: KeyedMessage;

  constructor(cause: string, values?: KeyedMessage['values']) {
    super(cause);
    this.problem = message(`class-list:${cause}`, values);
  }
}

export function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const tidy = (text: string): string =>
  text &&
  text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    // A terminal's colour codes.
    .replace(/\p{Cc}\[[\d;]{0,20}m/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_CELL)
    .normalize('NFC')
    .replace(/’/g, "'");

export const cellOf = ({ cells }: Row, column: number | null): string => (column === null ? '' : (cells[column] ?? ''));

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);

export const quote = (row: Row) => ({ row: row.number, text: filledCells(row).join(' · ').slice(0, 80) });
