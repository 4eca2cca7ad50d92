import Papa from 'papaparse';
import { findHeader } from './headings';
import { quote, Refusal, rowsOf, type Row } from './list';

/** The comma comes last, since "Last, First" also puts one inside a name. */
const SEPARATORS = ['\t', ';', '|', ','];
const NO_SEPARATOR = '\0';
const MOST_LINES = 5000;
/** Chat programs put these lines round a table. */
const CODE_FENCE = /^```\w* *$/gm;
const SURNAME_COMMA_NAME = /^[\p{Script=Latin}'’.-]+, [\p{Script=Latin}'’.-]+$/u;

function split(text: string, delimiter: string): { rows: Row[]; unclosed: number | undefined } {
  // The parser sees a quote only at the very start of a cell, and people type a space before it.
  const snug = text.replace(/(^|[\t;|,]) +(?="[^"\n]*" *([\t;|,]|$))/gm, '$1');
  const { data, errors } = Papa.parse<string[]>(snug, { delimiter, newline: '\n' });
  return { rows: rowsOf(data), unclosed: errors.find(({ type }) => type === 'Quotes')?.row };
}

function separatorOf(text: string): string {
  const tables = SEPARATORS.map((separator) => ({ separator, ...split(text, separator) }));
  const width = (row: Row | undefined) => row?.cells.length ?? 0;
  const headed = tables.find(({ rows }) => width(findHeader(rows)) > 1);
  if (headed) return headed.separator;
  const lines = split(text, NO_SEPARATOR).rows;
  const isSurnameList = lines.length > 2 && lines.every(({ cells }) => SURNAME_COMMA_NAME.test(cells.join()));
  if (findHeader(lines) || isSurnameList) return NO_SEPARATOR;
  const usual = tables.find(({ rows }) => rows.filter((row) => width(row) > 1).length >= rows.length / 2);
  return usual?.separator ?? NO_SEPARATOR;
}

/** Pasted lines, or CSV with any usual separator. */
export function rowsOfText(source: string): Row[] {
  const text = source
    .replace(/\r\n?/g, '\n')
    .replace(/^\ufeff?"?sep=.+/i, '')
    .replace(CODE_FENCE, '');
  if (/^\s*([[{]\s*["[{]|<(\?xml|!doctype|html|table))/i.test(text)) throw new Refusal('not-a-list');
  if (text.trim().split(/\n+/, MOST_LINES + 1).length > MOST_LINES)
    throw new Refusal('too-long', { limit: MOST_LINES });
  const { rows, unclosed } = split(text, separatorOf(text));
  if (unclosed !== undefined) throw new Refusal('open-quote', { row: unclosed + 1 });

  const header = findHeader(rows);
  const [only, second] = rows;
  if (!header) return only && !second ? only.cells.map((cell) => ({ ...only, cells: [cell] })) : rows;
  const spilt = rows.find(
    ({ number, cells }) => number > header.number && cells.slice(header.cells.length).some(Boolean),
  );
  if (spilt) throw new Refusal('extra-cells', quote(spilt));
  return rows;
}
