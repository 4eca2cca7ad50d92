import { decodeText, guessEncoding, isBinary, type Encoding } from '../files/text';
import type { KeyedMessage } from '../learning/message';
import { sheetOfText } from './delimited';
import { MAX_LIST_BYTES, MAX_LIST_CHILDREN, orRefusal, Refusal } from './list';
import type { Choices, Columns, Listing, Sheet } from './list';
import { guessSheets, readSheets } from './sheets';
import { columnsOf, tableOf, type Table } from './table';
import { readWorkbook } from './workbook';

export { MAX_LIST_BYTES, NAME_ORDERS, type Choices, type Columns, type ListedChild } from './list';

/** The namespace that holds the words of every `problem`. */
export const CLASS_LIST_WORDS = 'class-list';

/** How a list has been read, as far as it could be, for the adult to check and change. */
export interface Layout {
  /** Null for a workbook, and for pasted text. */
  readonly encoding: Encoding | null;
  readonly sheets: readonly { readonly title: string; readonly isHidden: boolean; readonly isRead: boolean }[];
  /** The first sheet that is read. */
  readonly table: Table | null;
  readonly columns: Columns | null;
}

export type ClassList = Layout &
  (({ readonly ok: true } & Listing) | { readonly ok: false; readonly problem: KeyedMessage });

const ZIP = [0x50, 0x4b, 3, 4];
/** An .xls file, or an .xlsx with a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

const startsWith = (bytes: Uint8Array, mark: readonly number[]) => mark.every((byte, index) => bytes[index] === byte);

/** Names as they are typed or pasted, or the bytes of a CSV, text or xlsx file, told apart by its content. */
export function readClassList(source: string | Uint8Array, choices: Choices = {}): ClassList {
  let layout: Layout = { encoding: null, sheets: [], table: null, columns: null };

  function open(): Sheet[] {
    if (source.length > MAX_LIST_BYTES) throw new Refusal('too-large', { limit: MAX_LIST_BYTES / 1e6 });
    if (typeof source === 'string') return [sheetOfText(source)];
    if (startsWith(source, OLD_OFFICE)) throw new Refusal('old-workbook');
    if (startsWith(source, ZIP)) return readWorkbook(source);
    const encoding = choices.encoding ?? guessEncoding(source);
    layout = { ...layout, encoding };
    const text = decodeText(source, encoding);
    if (isBinary(text)) throw new Refusal('not-a-list');
    return [sheetOfText(text)];
  }

  const listing = orRefusal(() => {
    const tables = open().map(tableOf);
    const places = choices.sheets ?? guessSheets(tables);
    const chosen = tables.filter((_, place) => places.includes(place));
    const [table = null] = chosen;
    const sheets = tables.map(({ sheet: { title, isHidden } }, place) => ({
      title,
      isHidden,
      isRead: places.includes(place),
    }));
    layout = { ...layout, sheets, table };
    if (tables.length === 0) throw new Refusal('no-children');
    if (!table) throw new Refusal('which-sheet', { sheets: sheets.map(({ title }) => title).join(', ') });
    layout = { ...layout, columns: choices.columns ?? columnsOf(table) };
    const read = readSheets(chosen, choices);
    if (read.children.length > MAX_LIST_CHILDREN) throw new Refusal('too-many', { limit: MAX_LIST_CHILDREN });
    return read;
  });
  return listing instanceof Refusal
    ? { ...layout, ok: false, problem: listing.problem }
    : { ...layout, ok: true, ...listing };
}
