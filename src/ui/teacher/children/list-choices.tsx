import './list-choices.css';
import { range } from '../../../core/lists';
import { ENCODINGS } from '../../../files/text';
import { t } from '../../../i18n/index';
import { NAME_ORDERS, type Choices, type ClassList, type Columns } from '../../../roster';
import type { Table } from '../../../roster/table';
import { CheckBox, Select } from '../kit';

const ROWS_SHOWN = 4;
const COLUMNS_SHOWN = 50;
const PARTS = ['name', 'family', 'group'] as const;

interface Props {
  readonly list: ClassList;
  readonly choices: Choices;
  readonly onChoose: (choices: Choices) => void;
}

const words = (key: string, values?: Record<string, string | number>) => t(`class-list:choose.${key}`, values);

/** The columns that hold anything. */
const columnsIn = ({ header, body }: Table) =>
  range(0, COLUMNS_SHOWN).filter((column) => header?.texts[column] || body.some(({ cells }) => cells[column]));

const titleOf = (table: Table, column: number) =>
  table.header?.texts[column] || words('column', { number: columnsIn(table).indexOf(column) + 1 });

/** How a list was read, with a control for each guess that could be wrong. */
export function ListChoices({ list, choices, onChoose }: Props) {
  const { table, columns, sheets, encoding } = list;
  const wide = table && columnsIn(table).length > 1 ? table : null;
  const hasOrder = list.ok && columns?.family === null && list.children.some(({ name }) => name.includes(' '));
  const hasSheets = sheets.length > 1 || sheets.some(({ isRead }) => !isRead);
  if (!wide && !hasOrder && !hasSheets && !encoding) return null;

  function chooseColumn(part: keyof Columns, column: number | null) {
    // A column has one use, so it leaves any other.
    const other = (used?: number | null) => (used === column ? null : (used ?? null));
    const rest = { name: columns?.name ?? 0, family: other(columns?.family), group: other(columns?.group) };
    onChoose({ columns: { ...rest, [part]: column } });
  }

  function columnOptions(shown: Table, part: keyof Columns) {
    const free = columnsIn(shown).filter((column) => part === 'name' || column !== columns?.name);
    const none = part === 'name' && columns ? [] : [[null, words(part === 'name' ? 'pick' : 'none')] as const];
    return [...none, ...free.map((column) => [column, titleOf(shown, column)] as const)];
  }

  const chooseSheet = (place: number, isRead: boolean) =>
    onChoose({
      sheets: sheets.flatMap((sheet, at) => ((at === place ? isRead : sheet.isRead) ? at : [])),
      columns: undefined,
    });

  return (
    <div class="desk-stack list-choices">
      <h4>{words('title')}</h4>
      {hasSheets && (
        <fieldset class="desk-row list-sheets">
          <legend>{words('sheets')}</legend>
          {sheets.map(({ title, isHidden, isRead }, place) => (
            <CheckBox
              key={place}
              label={isHidden ? words('hidden', { title }) : title}
              checked={isRead}
              onChange={(isOn) => chooseSheet(place, isOn)}
            />
          ))}
        </fieldset>
      )}
      {wide && <TableTop table={wide} columns={columns} />}
      <div class="desk-columns">
        {wide &&
          PARTS.filter((part) => columns ?? part === 'name').map((part) => (
            <Select
              key={part}
              label={words(part)}
              value={columns?.[part] ?? null}
              options={columnOptions(wide, part)}
              onChange={(column) => chooseColumn(part, column)}
            />
          ))}
        {hasOrder && (
          <Select
            label={words('order')}
            value={choices.order}
            options={[undefined, ...NAME_ORDERS].map((order) => [order, words(`orders.${order ?? 'guessed'}`)])}
            onChange={(order) => onChoose({ order })}
          />
        )}
        {encoding && (
          <Select
            label={words('encoding')}
            value={encoding}
            options={ENCODINGS.map((one) => [one, words(`encodings.${one}`)])}
            onChange={(one) => onChoose({ encoding: one })}
          />
        )}
      </div>
    </div>
  );
}

function TableTop({ table, columns }: { readonly table: Table; readonly columns: Columns | null }) {
  const shown = columnsIn(table);
  const isRead = (column: number) => PARTS.some((part) => columns?.[part] === column);
  return (
    <div class="list-table" role="region" aria-label={words('table')} tabIndex={0}>
      <table class="desk-table">
        <thead>
          <tr>
            {shown.map((column) => (
              <th key={column} scope="col" data-read={isRead(column)}>
                {titleOf(table, column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.body.slice(0, ROWS_SHOWN).map(({ cells }, place) => (
            <tr key={place}>
              {shown.map((column) => (
                <td key={column} data-read={isRead(column)}>
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
