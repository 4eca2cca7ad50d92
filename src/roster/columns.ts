import { at, range, unique } from '../core/lists';
import { isNameRole, roleOf, type Role } from './headings';
import { quote, Refusal, type Row } from './list';
import { surnameLead } from './names';

/** Where a table keeps what is wanted. Every other column is left unread. */
export interface Columns {
  /** The whole name, or the given name where `family` has a column of its own. */
  readonly name: number;
  readonly family?: number | undefined;
  readonly group?: number | undefined;
  readonly surnameFirst?: boolean;
}

export function columnsNamedBy(header: Row): Columns {
  const roles = header.cells.map(roleOf);
  const names = roles.filter(isNameRole);
  if (unique(names).length < names.length) throw new Refusal('two-name-columns', quote(header));
  const find = (role: Role) => (roles.includes(role) ? roles.indexOf(role) : undefined);
  const [family, group] = [find('family'), find('group')];
  const given = find('given') ?? find('full');
  if (family !== undefined && given !== undefined) return { name: given, family, group };
  const name = find('familyFirst') ?? find('full') ?? find('given') ?? roles.indexOf('family');
  return { name, group, surnameFirst: roles[name] === 'familyFirst' || roles[name] === 'family' };
}

/** A number, a date, an address or a telephone. */
export const isData = (cell: string): boolean => /^[\d\s.,:/()№#%+-]+$|^\d{4}-\d\d-\d\dT|\S@\S+\.\S/.test(cell);

const MOST_COLUMNS = 50;

/** Without headings, takes only a reading that the cells themselves bear out. */
export function guessColumns(rows: readonly Row[]): Columns {
  const cellsIn = (column: number) => rows.map(({ cells }) => cells[column] ?? '').filter(Boolean);
  const wordy = range(0, MOST_COLUMNS).filter((column) => !cellsIn(column).every(isData));
  const isGroups = (cells: readonly string[]) =>
    cells.every((cell) => /\d/.test(cell) && cell.length <= 12) ||
    (unique(cells).length <= cells.length / 2 && cells.some((cell) => cell.length > 1));
  const groups = wordy.length > 1 ? wordy.filter((column) => isGroups(cellsIn(column))) : [];
  const [first, second, ...more] = wordy.filter((column) => !groups.includes(column));
  if (wordy.length === 0) throw new Refusal('no-children');

  if (first !== undefined && groups.length <= 1) {
    const [group] = groups;
    if (second === undefined) return { name: first, group };
    const parts = rows.map(({ cells }) => [first, second, ...more].map((column) => cells[column] ?? ''));
    const lead = more.length > 1 || parts.flat().some((part) => part.includes(' ')) ? 0 : surnameLead(parts);
    if (lead > rows.length / 2) return { name: second, family: first, group };
    if (-lead > rows.length / 2) return { name: first, family: second, group };
  }
  const isWide = ({ cells }: Row) => wordy.filter((column) => cells[column]).length > 1;
  throw new Refusal('no-headings', quote(rows.find(isWide) ?? at(rows, 0)));
}
