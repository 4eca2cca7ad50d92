import type { VNode } from 'preact';

/** A document that is shown for printing and saved for Word, from this one description. */
export interface Paper {
  readonly title: string;
  /** Lines under the title. */
  readonly about: readonly string[];
  readonly isLandscape?: boolean;
  /** Printed as a QR code in the corner. The files leave it out. */
  readonly link?: string | null;
  readonly blocks: readonly Block[];
}

export type Block =
  | { readonly type: 'heading' | 'item' | 'note'; readonly text: string }
  | { readonly type: 'text'; readonly text: string; readonly label?: string }
  | Table
  /** Two to a row, each with its words above it. A picture is an `<svg>` that needs no file. */
  | { readonly type: 'tasks'; readonly tasks: readonly { readonly text: string; readonly picture: VNode }[] };

/** In millimetres. */
export const TASK_PICTURE = { width: 84, height: 48 };

export interface Cell {
  /** A line break begins a paragraph. */
  readonly text: string;
  readonly columns?: number;
  readonly rows?: number;
  readonly isStrong?: boolean;
  /** As #rrggbb. */
  readonly shade?: string;
  /** What a spreadsheet holds in place of the text. */
  readonly value?: number | Date;
}

/** As in HTML, a row leaves out the places that a wider or taller cell covers. */
export type Row = readonly Cell[];

export interface Table {
  readonly type: 'table';
  /** In percent of the page. */
  readonly widths: readonly number[];
  /** Repeated on each page. */
  readonly head: readonly Row[];
  readonly rows: readonly Row[];
  readonly isDense?: boolean;
}

export const HEAD_SHADE = '#eee8f6';

export const cellsOf = (...texts: string[]): Cell[] => texts.map((text) => ({ text }));

/** XML has no way to hold most control characters, and a name that was pasted from elsewhere may bring one. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
