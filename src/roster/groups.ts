import { unique } from '../core/lists';
import { isClassName, plainGroup } from './cells';
import { isAboutAdults } from './headings';
import { cellOf, filledCells, type Row, type Sheet } from './list';

const GROUP_LINE =
  /^((под)?группа|класс|group|class)(?!\p{L}).|. ((под)?группа|класс|group|class|room)( ?[«"№\d].*)?:?$|^[^:]+:$/iu;
const NOT_A_GROUP = /список|итого|всего|list|roster|total|average|notes?:|примечани/i;

/** The group that a line such as "Red group", «1А» or "Owls:" names. */
function groupNamedBy(row: Row): string | null {
  const [text, more] = filledCells(row);
  if (!text || more !== undefined || NOT_A_GROUP.test(text) || isAboutAdults(text)) return null;
  if (!GROUP_LINE.test(text) && !isClassName(text)) return null;
  return text.replace(/:$/, '').replace(/^(?:группа|класс|group|class)(?:: | (?=[«"]))[«"]?([^«»"]+)[»"]?$/i, '$1');
}

/** The lines that each head a group. One alone is the title of the list. */
export function groupLines(rows: readonly Row[]): ReadonlyMap<Row, string> {
  const lines = rows.flatMap((row, place) => {
    const [group, next] = [groupNamedBy(row), rows[place + 1]];
    return group !== null && next && groupNamedBy(next) === null ? [[row, group] as const] : [];
  });
  return new Map(lines.length > 1 ? lines : []);
}

/** Merged cells as CSV and the clipboard give them: each group is written once, at the top of its children. */
function isWrittenOnce(groups: readonly string[]): boolean {
  const written = groups.filter(Boolean);
  const isRare = written.length > 1 && written.length < groups.length / 2;
  return isRare && groups[0] !== '' && unique(written).length === written.length;
}

/** The group of each of `children`, from its column, a merged cell or the line above. */
export function groupsOf(children: readonly Row[], column: number | null, { rows, merges }: Sheet): string[] {
  const lines = [...groupLines(rows)].reverse();
  const written = children.map((row) => {
    const merge = merges.find((one) => one.column === column && one.top < row.number && row.number <= one.bottom);
    return cellOf((merge && rows.find(({ number }) => number === merge.top)) ?? row, column);
  });
  const carries = isWrittenOnce(written);
  let above = '';
  const groups = children.map((row, place) => {
    const own = written[place] ?? '';
    above = own || (carries ? above : (lines.find(([line]) => line.number < row.number)?.[1] ?? ''));
    return above;
  });
  const spellings = new Map([...groups].reverse().map((group) => [plainGroup(group), group]));
  return groups.map((group) => spellings.get(plainGroup(group)) ?? group);
}
