import { at, range, unique } from '../core/lists';
import { isData } from './cells';
import { isAboutAdults, isPupilRole, namesChildren, type Header, type Heading } from './headings';
import { cellOf, quote, Refusal, type Columns, type Row } from './list';
import { surnameLead } from './names';

const MOST_COLUMNS = 50;

const cellsIn = (rows: readonly Row[], column: number) => rows.map((row) => cellOf(row, column)).filter(Boolean);

/** Whether a column holds one word of a name in most rows. */
function holdsSingleWords(rows: readonly Row[], column: number): boolean {
  const words = cellsIn(rows, column).filter((cell) => /^\p{L}[\p{L}'-]+$/u.test(cell));
  return words.length > rows.length / 2;
}

/** The column that says who is a pupil and who a teacher or a parent. */
export function roleColumn(header: Header | undefined, body: readonly Row[]): number | null {
  const isRoles = (cells: readonly string[]) =>
    cells.some(isPupilRole) &&
    cells.filter((cell) => isPupilRole(cell) || isAboutAdults(cell)).length > body.length / 2;
  const named = header?.headings.indexOf('role') ?? -1;
  return named >= 0 ? named : (range(0, MOST_COLUMNS).find((column) => isRoles(cellsIn(body, column))) ?? null);
}

export function columnsNamedBy({ row, texts, headings }: Header, body: readonly Row[]): Columns {
  const names = headings.filter(namesChildren);
  if (unique(names).length < names.length) throw new Refusal('two-name-columns', quote(row));
  const find = (...wanted: Heading[]) =>
    wanted.map((one) => headings.indexOf(one)).find((column) => column >= 0) ?? null;
  const [family, group] = [find('family', 'preferredFamily'), find('group')];
  const given = find('given', 'preferredGiven', 'full');
  if (family !== null && given !== null) return { name: given, family, group };
  const name = find('familyFirst', 'full', 'given', 'preferredGiven') ?? family ?? 0;

  // One heading, merged over the columns of the surname and the given name.
  const next = name + 1;
  if (texts[next] || !holdsSingleWords(body, name) || !holdsSingleWords(body, next) || isGroups(cellsIn(body, next)))
    return { name, family: null, group };
  const lead = surnameLead(body.map((one) => [cellOf(one, name), cellOf(one, next)]));
  return isSurnameFirst(headings[name], lead) ? { name: next, family: name, group } : { name, family: next, group };
}

/** The heading is believed unless the names clearly say otherwise. */
export const isSurnameFirst = (heading: Heading | undefined, lead: number): boolean =>
  heading === 'familyFirst' || heading === 'family' ? lead >= -1 / 2 : lead >= 1 / 3;

export const isGroups = (cells: readonly string[]): boolean =>
  cells.every((cell) => /\d/.test(cell) && cell.length <= 12) ||
  (unique(cells).length <= cells.length / 2 && cells.some((cell) => cell.length > 1));

/** Without headings, takes only a reading that the cells themselves bear out. */
export function guessColumns(rows: readonly Row[], role: number | null): Columns {
  const wordy = range(0, MOST_COLUMNS).filter((column) => column !== role && !cellsIn(rows, column).every(isData));
  const groups = wordy.length > 1 ? wordy.filter((column) => isGroups(cellsIn(rows, column))) : [];
  const [first, second, ...more] = wordy.filter((column) => !groups.includes(column));
  if (wordy.length === 0) throw new Refusal('no-children');

  if (first !== undefined && groups.length <= 1) {
    const group = groups[0] ?? null;
    if (second === undefined) return { name: first, family: null, group };
    const parts = rows.map((row) => [first, second, ...more].map((column) => cellOf(row, column)));
    const lead = more.length > 1 || parts.flat().some((part) => part.includes(' ')) ? 0 : surnameLead(parts);
    if (lead > 1 / 2) return { name: second, family: first, group };
    if (lead < -1 / 2) return { name: first, family: second, group };
  }
  const isWide = (row: Row) => wordy.filter((column) => cellOf(row, column)).length > 1;
  throw new Refusal('no-headings', quote(rows.find(isWide) ?? at(rows, 0)));
}
