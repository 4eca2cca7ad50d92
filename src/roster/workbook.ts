// Reads only the cells that an .xlsx holds. Libraries pad each sheet out to its farthest cell, and leave out what is
// merged and what is hidden.
import { strFromU8, unzipSync } from 'fflate';
import { unique } from '../core/lists';
import { MAX_ROWS, Refusal, tidy, type Sheet } from './list';
import { visitXml } from './xml';

const MOST_UNPACKED_BYTES = 5_000_000;
const MOST_SHEETS = 100;
/** Of columns that hold something. Those beyond are marks or attendance. */
const MOST_COLUMNS = 100;

export function readWorkbook(bytes: Uint8Array): Sheet[] {
  try {
    return sheetsIn(unpacked(bytes));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('broken-workbook');
  }
}

/** The text of each part, by its file's name. */
function unpacked(bytes: Uint8Array): Map<string, string> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/(workbook\.xml(\.rels)?|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/i.test(name)) return false;
      size += originalSize;
      if (size > MOST_UNPACKED_BYTES) throw new Refusal('large-workbook');
      return true;
    },
  });
  return new Map(Object.entries(parts).map(([path, part]) => [fileName(path), strFromU8(part)]));
}

const fileName = (path: string) => path.slice(path.lastIndexOf('/') + 1).toLowerCase();

function sheetsIn(parts: Map<string, string>): Sheet[] {
  const [workbook, links] = [parts.get('workbook.xml'), parts.get('workbook.xml.rels')];
  if (!workbook || !links) throw new Refusal('broken-workbook');
  const files = new Map<string, string>();
  visitXml(links, { open: (_, attribute) => files.set(attribute('Id'), fileName(attribute('Target'))) });
  const strings = sharedStrings(parts.get('sharedstrings.xml') ?? '<sst/>');

  const sheets: Sheet[] = [];
  let rowCount = 0;
  visitXml(workbook, {
    open(tag, attribute) {
      const file = (tag === 'sheet' && files.get(attribute('id'))) || '';
      const xml = parts.get(file);
      // A chart has no part here, and no part is read twice.
      if (xml === undefined || !parts.delete(file)) return;
      const cells = cellsIn(xml, strings);
      if (cells.rows.length === 0) return;
      sheets.push({ title: tidy(attribute('name')), isHidden: /hidden/i.test(attribute('state')), ...cells });
      rowCount += cells.rows.length;
      if (sheets.length > MOST_SHEETS || rowCount > MAX_ROWS) throw new Refusal('large-workbook');
    },
  });
  return sheets;
}

/** A value or a run of text, but not a formula or a phonetic guide. */
const isValue = (path: readonly string[]) =>
  /^[tv]$/.test(path[path.length - 1] ?? '') && path[path.length - 2] !== 'rPh';

/** Excel writes a control character, such as a carriage return, as _x000D_. */
const cellText = (text: string) => tidy(text.replace(/_x00[01][\dA-F]_/g, ' '));

function sharedStrings(xml: string): string[] {
  const strings: string[][] = [];
  visitXml(xml, {
    open: (tag) => tag === 'si' && strings.push([]),
    text: (text, path) => isValue(path) && strings[strings.length - 1]?.push(text),
  });
  return strings.map((runs) => cellText(runs.join('')));
}

const columnOf = (reference: string) =>
  Array.from(/^[A-Z]{0,3}/.exec(reference)?.[0] ?? '').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

function cellsIn(xml: string, strings: readonly string[]): Pick<Sheet, 'rows' | 'merges'> {
  const cells: { row: number; column: number; type: string; text: string }[] = [];
  const merges: Sheet['merges'][number][] = [];
  let [row, column] = [0, 0];
  visitXml(xml, {
    open(tag, attribute) {
      // A row or a cell without a reference follows the one before.
      if (tag === 'row') [row, column] = [Number(attribute('r')) || row + 1, 0];
      if (tag === 'c')
        cells.push({ row, column: (column = columnOf(attribute('r')) || column + 1), type: attribute('t'), text: '' });
      if (tag !== 'mergeCell' || merges.length > MAX_ROWS) return;
      const [top = 0, bottom = 0] = (attribute('ref').match(/\d+/g) ?? []).map(Number);
      if (bottom > top) merges.push({ column: columnOf(attribute('ref')), top, bottom });
    },
    text(text, path) {
      const cell = cells[cells.length - 1];
      if (cell && isValue(path)) cell.text += text;
    },
  });

  for (const cell of cells)
    cell.text =
      !cell.text || /^[be]$/.test(cell.type)
        ? ''
        : cell.type === 's'
          ? (strings[Number(cell.text)] ?? '')
          : cellText(cell.text);
  const filled = cells.filter(({ text }) => text);
  const columns = unique(filled.map((cell) => cell.column))
    .sort((a, b) => a - b)
    .slice(0, MOST_COLUMNS);
  const rows = new Map<number, string[]>();
  for (const cell of filled.filter((one) => columns.includes(one.column))) {
    if (rows.size > MAX_ROWS) throw new Refusal('large-workbook');
    const texts = rows.get(cell.row) ?? columns.map(() => '');
    texts[columns.indexOf(cell.column)] = cell.text;
    rows.set(cell.row, texts);
  }
  return {
    rows: Array.from(rows, ([number, texts]) => ({ number, cells: texts })),
    merges: merges.map((merge) => ({ ...merge, column: columns.indexOf(merge.column) })),
  };
}
