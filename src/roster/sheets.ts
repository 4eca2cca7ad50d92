// Which sheets of a workbook hold children, and how their lists are put together.
import { isClassName } from './cells';
import { isAboutAdults } from './headings';
import { orRefusal, Refusal, type Choices, type ListedChild, type Listing } from './list';
import { readTable, type Table } from './table';

const FULL_NAME = /^\p{Lu}\S*( \S+){0,3} \p{Lu}\S*$/u;
const ONE_NAME = /^\p{Lu}\p{L}+$/u;

/** A sheet without headings may as well be notes, or the values of a drop-down list. */
function looksLikeChildren(table: Table, hasRival: boolean): boolean {
  if (table.header) return table.body.length > 0;
  const listing = orRefusal(() => readTable(table, {}));
  if (listing instanceof Refusal) return false;
  const isName = (name: string) => FULL_NAME.test(name) || (!hasRival && ONE_NAME.test(name));
  const { children } = listing;
  return isClassName(table.sheet.title) || children.filter(({ name }) => isName(name)).length > children.length / 2;
}

/** The places of the sheets to read. */
export function guessSheets(tables: readonly Table[]): number[] {
  const shown = tables.filter(({ sheet }) => !sheet.isHidden);
  const hasRival = shown.some(({ header }) => header);
  const likely =
    shown.length === 1
      ? shown
      : shown.filter((one) => !isAboutAdults(one.sheet.title) && looksLikeChildren(one, hasRival));
  return likely.map((table) => tables.indexOf(table));
}

const identity = ({ name, group }: ListedChild) => `${name}\n${group}`.toLowerCase().replace(/ё/g, 'е');

/** Each sheet is a group, but sheets that list much the same children, such as a register's months, are one list. */
export function readSheets(tables: readonly Table[], choices: Choices): Listing {
  const lists: { title: string; children: Listing['children'] }[] = [];
  const skipped: string[] = [];
  for (const table of tables) {
    const { title } = table.sheet;
    const { children, skipped: lines } = readTable(table, choices);
    skipped.push(...lines);
    const fresh = (list: (typeof lists)[number]) => {
      const known = new Set(list.children.map(identity));
      return children.filter((child) => !known.has(identity(child)));
    };
    const same = lists.find(
      (list) =>
        !(isClassName(title) && isClassName(list.title)) &&
        children.length - fresh(list).length > Math.min(children.length, list.children.length) / 2,
    );
    if (same) Object.assign(same, { title: '', children: [...same.children, ...fresh(same)] });
    else lists.push({ title, children });
  }
  const children = lists.flatMap(({ title, children }) =>
    children.map((child) => ({ ...child, group: child.group || (lists.length > 1 ? title : '') })),
  );
  return { children, skipped };
}
