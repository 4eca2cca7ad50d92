import { unique } from '../core/lists';
import { MAX_NAME_LENGTH } from '../progress/kinds/child';
import { columnsNamedBy, guessColumns, isData, type Columns } from './columns';
import { findHeader, isNameRole, roleOf } from './headings';
import { MAX_LIST_CHILDREN, quote, Refusal, type Listing, type Row } from './list';
import { bareName, givenNameFirst, surnameLead } from './names';

/** What gradebooks put among their pupils. */
const NOT_A_PUPIL =
  /^(points( possible)?|date|student, test|test,? student|class average|дата|баллы|возможные баллы|студент, тестовый|тестовый студент)$/i;
/** How titles, totals, notes and signatures begin. */
const REMARK =
  /^(#|\/\/|\*|(список|итого|всего|группа|класс|воспитатель|учитель|классный|примечание|источник|страница|(grand |sub)?total|class|group|roster|list|teacher|notes?|source|page \d+|generated|exported|printed|end of)(?!\p{L}))|:( |$)|(^| )(класса?|групп[аы]|class|list|roster)( |$)/iu;
/** Letters that an earlier program lost, or read in the wrong encoding. */
const GARBLED = /\ufffd|\?\?|([ÐÑ][^ -~]){2}|([РС][^ -~А-яЁё].{0,4}){2}|Ã[\u00a1-\u00bf]/;

const firstCell = ({ cells }: Row) => cells.find(Boolean) ?? '';

const plain = (group: string) =>
  group
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s."«»]/g, '');

/** 1А, 1 а and 1 «А» are one group. */
const firstSpelling = (group: string, groups: readonly string[]) =>
  groups.find((other) => plain(other) === plain(group)) ?? group;

function isRemark(row: Row): boolean {
  const words = row.cells.filter((cell) => cell && !isData(cell));
  const isHeading = row.cells.map(roleOf).some(isNameRole);
  const isRule = row.cells.every((cell) => /^[-=_:]*$/.test(cell));
  return isHeading || isRule || NOT_A_PUPIL.test(firstCell(row)) || (words.length === 1 && REMARK.test(firstCell(row)));
}

function read(body: readonly Row[], remarks: readonly Row[], columns: Columns): Listing {
  const cell = ({ cells }: Row, column: number | undefined) => (column === undefined ? '' : (cells[column] ?? ''));
  const nameIn = (row: Row) => bareName([cell(row, columns.name), cell(row, columns.family)].join(' ').trim());
  const isChild = (row: Row) => nameIn(row) !== '' && !NOT_A_PUPIL.test(nameIn(row));
  const rows = body.filter(isChild);
  if (rows.length > MAX_LIST_CHILDREN) throw new Refusal('too-many', { limit: MAX_LIST_CHILDREN });

  const lead = surnameLead(rows.map((row) => nameIn(row).split(' ')));
  const surnameFirst = columns.surnameFirst ? lead >= -rows.length / 2 : lead > 0 && lead >= rows.length / 3;
  const groups = unique(rows.map((row) => cell(row, columns.group)));
  const children = rows.map((row) => {
    const [name, group] = [nameIn(row), firstSpelling(cell(row, columns.group), groups)];
    if (Math.max(name.length, group.length) > MAX_NAME_LENGTH)
      throw new Refusal('long-name', { ...quote(row), limit: MAX_NAME_LENGTH });
    if (GARBLED.test(`${name} ${group}`)) throw new Refusal('garbled', quote(row));
    if (isData(name)) throw new Refusal('not-a-name', quote(row));
    const isWhole = columns.family === undefined || !cell(row, columns.name) || !cell(row, columns.family);
    return { name: givenNameFirst(name, isWhole && surnameFirst), group };
  });
  // A numbered row that was left blank is not worth a mention.
  const unnamed = body.filter((row) => !isChild(row) && !row.cells.filter(Boolean).every(isData));
  return { children, skipped: [...remarks, ...unnamed].map((row) => quote(row).text) };
}

export function readTable(rows: readonly Row[]): Listing {
  const header = findHeader(rows);
  const unnamed =
    !header &&
    rows.find(({ cells }) => cells.filter(Boolean).length > 1 && cells.some((cell) => roleOf(cell) === 'group'));
  if (unnamed) throw new Refusal('no-name-heading', quote(unnamed));
  const below = rows.filter(({ number }) => number > (header?.number ?? 0));
  const [remarks, body] = [below.filter(isRemark), below.filter((row) => !isRemark(row))];
  const listing = body.length > 0 && read(body, remarks, header ? columnsNamedBy(header) : guessColumns(body));
  if (!listing || listing.children.length === 0) throw new Refusal('no-children');
  return listing;
}
