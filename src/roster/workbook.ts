import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { findHeader } from './headings';
import { Refusal, rowsOf, type Listing } from './list';
import { readTable } from './table';

const MOST_UNPACKED_BYTES = 5_000_000;
/** A cell beyond column ZZ or row 9,999, which the library would pad out to a table of millions. */
const FAR_CELL = /<(\w+:)?(c|row)\s[^<>]*\br=["']([A-Z]{3}|[A-Z]*\d{5})/;

/** Unpacks within a limit and packs again uncompressed, which also keeps the library from starting a worker. */
function measured(bytes: Uint8Array): ArrayBuffer {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > MOST_UNPACKED_BYTES) throw new Refusal('large-workbook');
      return true;
    },
  });
  if (Object.values(parts).some((part) => FAR_CELL.test(strFromU8(part)))) throw new Refusal('large-workbook');
  return zipSync(parts, { level: 0 }).slice().buffer;
}

const textOf = (cell: unknown) =>
  cell instanceof Date ? cell.toJSON() : typeof cell === 'string' || typeof cell === 'number' ? String(cell) : '';

async function sheetsOf(bytes: Uint8Array) {
  try {
    const sheets = await readWorkbook(measured(bytes));
    return sheets.map(({ sheet, data }) => ({ title: sheet, rows: rowsOf(data.map((row) => row.map(textOf))) }));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('broken-workbook');
  }
}

/** Where several sheets hold lists, each sheet is a group. */
export async function readSheets(bytes: Uint8Array): Promise<Listing> {
  const filled = (await sheetsOf(bytes)).filter(({ rows }) => rows.length > 0);
  const headed = filled.filter(({ rows }) => (findHeader(rows.slice(0, -1))?.number ?? 0) > 0);
  if (headed.length === 0 && filled.length > 1)
    throw new Refusal('which-sheet', { sheets: filled.map(({ title }) => title).join(', ') });
  if (headed.length <= 1) return readTable((headed[0] ?? filled[0])?.rows ?? []);
  const lists = headed.map(({ title, rows }) => ({ title, ...readTable(rows) }));
  return {
    children: lists.flatMap(({ title, children }) =>
      children.map(({ name, group }) => ({ name, group: group || title })),
    ),
    skipped: lists.flatMap(({ skipped }) => skipped),
  };
}
