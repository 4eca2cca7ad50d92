import Papa from 'papaparse';
import { isBullet } from './cells';
import { isGroups } from './columns';
import { findHeader } from './headings';
import { MAX_LIST_CHILDREN, MAX_ROWS, quote, Refusal, tidy, type Row, type Sheet } from './list';

/** The comma comes last, since "Last, First" also puts one inside a name. */
const SEPARATORS = ['\t', ';', '|', ','];
const NO_SEPARATOR = '\0';
/** Enough of the text to tell its separator by. */
const SAMPLE_LENGTH = 20_000;
/** Chat programs put these lines round a table. */
const CODE_FENCE = /^```\w* *$/gm;
const SURNAME_COMMA_NAME = /^([\p{Script=Latin}'. -]+), ([\p{Script=Latin}'. -]+)(, [JS]r\.?)?$/u;

function split(text: string, delimiter: string): { rows: Row[]; unclosed: number | undefined } {
  // The parser sees a quote only at the very start of a cell, and people type a space before it.
  const snug = text.replace(/(^|[\t;|,]) +(?="[^"\n]*" *([\t;|,]|$))/gm, '$1');
  const { data, errors } = Papa.parse<string[]>(snug, { delimiter, newline: '\n' });
  const rows = data.flatMap((texts, index) => {
    // One line may list a whole class, but no table is as wide.
    const cells = texts.slice(0, MAX_LIST_CHILDREN + 1).map(tidy);
    return cells.some(Boolean) ? { number: index + 1, cells } : [];
  });
  return { rows, unclosed: errors.find(({ type }) => type === 'Quotes')?.row };
}

/** "Tate, Oliver" and "Reyes Ortiz, Mia", but not "Oliver Tate, Owls". */
function isSurnameList(lines: readonly Row[]): boolean {
  const parts = lines.map(({ cells }) => SURNAME_COMMA_NAME.exec(cells.join()));
  if (lines.length <= 2 || parts.includes(null)) return false;
  const doubles = parts.filter((part) => part?.[1]?.includes(' ')).length;
  return doubles <= lines.length / 2 && !isGroups(parts.map((part) => part?.[2] ?? ''));
}

function separatorOf(sample: string): string {
  const tables = SEPARATORS.map((separator) => ({ separator, ...split(sample, separator) }));
  const width = (row: Row | undefined) => row?.cells.length ?? 0;
  const headed = tables.find(({ rows }) => width(findHeader(rows)?.row) > 1);
  if (headed) return headed.separator;
  const lines = split(sample, NO_SEPARATOR).rows;
  if (findHeader(lines) || isSurnameList(lines)) return NO_SEPARATOR;
  const usual = tables.find(({ rows }) => rows.filter((row) => width(row) > 1).length >= rows.length / 2);
  return usual?.separator ?? NO_SEPARATOR;
}

function rowsOfText(source: string): Row[] {
  const text = source
    .replace(/\r\n?/g, '\n')
    .replace(/^\ufeff?"?sep=.+/i, '')
    .replace(CODE_FENCE, '');
  if (/^\s*([[{]\s*["[{]|<(\?xml|!doctype|html|table))/i.test(text)) throw new Refusal('not-a-list');
  // Excel writes a row that was once formatted as a line of separators.
  const lines = text.split('\n').filter((line) => /[^\s;|,"]/.test(line));
  if (lines.length > MAX_ROWS) throw new Refusal('too-long', { limit: MAX_ROWS });
  const { rows, unclosed } = split(text.trimEnd(), separatorOf(lines.join('\n').slice(0, SAMPLE_LENGTH)));
  if (unclosed !== undefined) throw new Refusal('open-quote', { row: unclosed + 1 });

  const header = findHeader(rows);
  const [only, second] = rows;
  if (!header && only && !second)
    return only.cells.filter((cell) => cell && !isBullet(cell)).map((cell) => ({ ...only, cells: [cell] }));
  const spills = ({ number, cells }: Row) =>
    header && number > header.row.number && cells.slice(header.texts.length).some(Boolean);
  const spilt = rows.find(spills);
  if (spilt) throw new Refusal('extra-cells', quote(spilt));
  return rows;
}

/** Pasted lines, or CSV with any usual separator. */
export const sheetOfText = (text: string): Sheet => ({
  title: '',
  isHidden: false,
  rows: rowsOfText(text),
  merges: [],
});
