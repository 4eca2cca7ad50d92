import { MAX_NAME_LENGTH } from '../progress/kinds/child';
import { bareName, isData, isGarbled } from './cells';
import { columnsNamedBy, guessColumns, isSurnameFirst, roleColumn } from './columns';
import { groupLines, groupsOf } from './groups';
import { findHeader, headingOf, isAboutAdults, namesChildren, type Header } from './headings';
import { cellOf, filledCells, MAX_LIST_CHILDREN, quote, Refusal } from './list';
import type { Choices, Columns, Listing, Row, Sheet } from './list';
import { givenNameFirst, leadOf, surnameLead } from './names';

/** What gradebooks put among their pupils. */
const NOT_A_PUPIL =
  /^(points( possible)?|date|student, test|test,? student|class average|дата|баллы|возможные баллы|студент, тестовый|тестовый студент)$/i;
/** How titles, totals, notes and signatures begin. */
const REMARK =
  /^(#|\/\/|\*(?! \p{L})|(список|итого|всего|группа|класс|воспитатель|учитель|классный|примечание|источник|страница|(grand |sub)?total|class|group|roster|list|teacher|notes?|source|page \d+|generated|exported|printed|end of)(?!\p{L}))|:( |$)|(^| )(класса?|групп[аы]|class|list|roster)( |$)/iu;

/** A sheet's rows, sorted by what they are. */
export interface Table {
  readonly sheet: Sheet;
  readonly header: Header | undefined;
  /** The rows that may be children. */
  readonly body: readonly Row[];
  readonly remarks: readonly Row[];
  readonly role: number | null;
}

export function tableOf(sheet: Sheet): Table {
  const header = findHeader(sheet.rows);
  const lines = groupLines(sheet.rows);
  const below = sheet.rows.filter((row) => row.number > (header?.row.number ?? 0) && !lines.has(row));
  const role = roleColumn(header, below);

  function isRemark(row: Row): boolean {
    const [first = ''] = filledCells(row);
    const words = filledCells(row).filter((cell) => !isData(cell));
    return (
      row.cells.some((cell, column) => column !== role && namesChildren(headingOf(cell))) ||
      row.cells.every((cell) => /^[-=_:]*$/.test(cell)) ||
      isAboutAdults(cellOf(row, role)) ||
      NOT_A_PUPIL.test(first) ||
      (words.length === 1 && REMARK.test(first))
    );
  }
  const remarks = new Set(below.filter(isRemark));
  return { sheet, header, role, remarks: [...remarks], body: below.filter((row) => !remarks.has(row)) };
}

export function columnsOf({ sheet, header, body, role }: Table): Columns {
  if (body.length === 0) throw new Refusal('no-children');
  if (header) return columnsNamedBy(header, body);
  const unnamed = sheet.rows.find((row) => filledCells(row).length > 1 && isOtherHeader(row));
  if (unnamed) throw new Refusal('no-name-heading', quote(unnamed));
  return guessColumns(body, role);
}

const isOtherHeader = ({ cells }: Row) => cells.some((cell) => headingOf(cell) === 'group');

export function readTable(table: Table, { columns = columnsOf(table), order }: Choices): Listing {
  const { sheet, header, body, remarks } = table;
  const partsOf = (row: Row) => [columns.name, columns.family].map((column) => bareName(cellOf(row, column)));
  const nameIn = (row: Row) => partsOf(row).join(' ').trim();
  const isChild = (row: Row) => nameIn(row) !== '' && !NOT_A_PUPIL.test(nameIn(row)) && !isOtherHeader(row);
  const rows = body.filter(isChild);
  if (rows.length === 0) throw new Refusal('no-children');
  if (rows.length > MAX_LIST_CHILDREN) throw new Refusal('too-many', { limit: MAX_LIST_CHILDREN });

  const isUsual = isSurnameFirst(
    header?.headings[columns.name],
    surnameLead(rows.map((row) => nameIn(row).split(' '))),
  );
  function hasSurnameFirst(row: Row): boolean {
    if (partsOf(row).every(Boolean)) return false;
    const lead = leadOf(nameIn(row).split(' '));
    return order ? order === 'family-first' : Math.abs(lead) === 2 ? lead > 0 : isUsual;
  }

  const groups = groupsOf(rows, columns.group, sheet);
  const children = rows.map((row, place) => {
    const [name, group = ''] = [nameIn(row), groups[place]];
    if (Math.max(name.length, group.length) > MAX_NAME_LENGTH)
      throw new Refusal('long-name', { ...quote(row), limit: MAX_NAME_LENGTH });
    if (isGarbled(`${name} ${group}`)) throw new Refusal('garbled', quote(row));
    if (isData(name)) throw new Refusal('not-a-name', quote(row));
    return { name: givenNameFirst(name, hasSurnameFirst(row)), group, source: `${sheet.title}:${row.number}` };
  });
  // A numbered row that was left blank is not worth a mention.
  const unnamed = body.filter((row) => !isChild(row) && !filledCells(row).every(isData));
  const mention = (row: Row) =>
    isAboutAdults(cellOf(row, table.role)) ? `${nameIn(row)} (${cellOf(row, table.role)})` : quote(row).text;
  return { children, skipped: [...remarks, ...unnamed].map(mention) };
}
