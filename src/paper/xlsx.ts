import writeExcelFile, { type CellObject } from 'write-excel-file/universal';
import { range, repeat, sum } from '../core/lists';
import { HEAD_SHADE, printable, type Cell, type Paper, type Table } from './paper';

/** About as many characters as fit across a landscape page. */
const PAGE_WIDTH = 138;
/** A dense table's words would break in columns that fit the page, so its letters are smaller. */
const DENSE = { fontSize: 7.5, scale: 0.85 };
const FONT = { fontFamily: 'Arial', fontSize: 9 };
const LINE_POINTS = 12.5;
/** Words break before a line is full. */
const SLACK = 1.2;

function cellOf(cell: Cell, isHead: boolean): CellObject {
  const {
    text,
    value = printable(text),
    columns = 1,
    rows = 1,
    isStrong,
    shade = isHead ? HEAD_SHADE : undefined,
  } = cell;
  return {
    value,
    columnSpan: columns,
    rowSpan: rows,
    wrap: true,
    align: 'left',
    alignVertical: 'top',
    borderStyle: 'thin',
    ...((isHead || isStrong) && { fontWeight: 'bold' }),
    ...(shade && { backgroundColor: shade }),
  };
}

/** A sheet, unlike HTML, has a null in each place that a wider or taller cell covers. */
function gridOf({ head, rows, widths, isDense }: Table): (CellObject | null)[][] {
  const all = [...head, ...rows];
  const grid = all.map(() => repeat<CellObject | null>(null, widths.length));
  const covered = new Set<string>();
  all.forEach((row, y) => {
    let [x, lines] = [0, 1];
    for (const cell of row) {
      while (covered.has(`${x} ${y}`)) x++;
      for (const down of range(1, cell.rows ?? 1))
        for (const across of range(1, cell.columns ?? 1)) covered.add(`${x + across - 1} ${y + down - 1}`);
      const width = (PAGE_WIDTH * sum(widths.slice(x, x + (cell.columns ?? 1)))) / 100;
      if (cell.value === undefined)
        lines = Math.max(lines, Math.ceil((SLACK * (isDense ? DENSE.scale : 1) * cell.text.length) / width));
      grid[y]?.splice(x, 1, { ...cellOf(cell, y < head.length), ...(isDense && { fontSize: DENSE.fontSize }) });
    }
    // Neither Excel nor LibreOffice can be relied on to fit a row to its wrapped text.
    for (const cell of grid[y] ?? []) if (cell) cell.height = lines * LINE_POINTS + 2;
  });
  return grid;
}

/** A paper with one table. Every text is a string cell, so a name that looks like a formula or a date stays a name. */
export function xlsxOf({ title, about, blocks }: Paper, dateFormat: string): Promise<Blob> {
  const line = (text: string): CellObject[] => [{ value: printable(text) }];
  const data = [
    [{ value: printable(title), fontWeight: 'bold' } as const],
    ...about.map(line),
    ...blocks.flatMap((block) =>
      block.type === 'table' ? [[], ...gridOf(block), []] : 'text' in block ? [line(block.text)] : [],
    ),
  ];
  const widths = blocks.flatMap((block) => (block.type === 'table' ? block.widths : []));
  const columns = widths.map((percent) => ({ width: (PAGE_WIDTH * percent) / 100 }));
  return writeExcelFile(data, { columns, dateFormat, orientation: 'landscape' }, FONT).toBlob();
}
