import { rowsOfText } from './delimited';
import { decodeText } from './encoding';
import { MAX_LIST_BYTES, MAX_LIST_CHILDREN, Refusal, type ClassList, type Listing } from './list';
import { readTable } from './table';
import { readSheets } from './workbook';

export { MAX_LIST_BYTES, type ClassList, type ListedChild } from './list';

/** The namespace that holds the words of every `problem`. */
export const CLASS_LIST_WORDS = 'class-list';

const ZIP = [0x50, 0x4b, 3, 4];
/** An .xls file, or an .xlsx with a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

async function answer(size: number, read: () => Listing | Promise<Listing>): Promise<ClassList> {
  try {
    if (size > MAX_LIST_BYTES) throw new Refusal('too-large', { limit: MAX_LIST_BYTES / 1e6 });
    const listing = await read();
    if (listing.children.length > MAX_LIST_CHILDREN) throw new Refusal('too-many', { limit: MAX_LIST_CHILDREN });
    return { ok: true, ...listing };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problem: error.problem };
    throw error;
  }
}

/** Names as they are typed or pasted. */
export const readPastedList = (text: string): Promise<ClassList> =>
  answer(text.length, () => readTable(rowsOfText(text)));

/** A CSV, text or xlsx file, told apart by its content. */
export const readClassList = (bytes: Uint8Array): Promise<ClassList> =>
  answer(bytes.length, () => {
    const startsWith = (mark: readonly number[]) => mark.every((byte, index) => bytes[index] === byte);
    if (startsWith(OLD_OFFICE)) throw new Refusal('old-workbook');
    return startsWith(ZIP) ? readSheets(bytes) : readTable(rowsOfText(decodeText(bytes)));
  });
