import type { Area, Box, Circle } from '../../core/geometry';
import { range } from '../../core/lists';

export const inset = ({ x, y, width, height }: Area, by: number): Area => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

export const centred = (x: number, y: number, width: number, height: number): Area => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const above = (area: Area, height: number): Area => ({ ...area, height });
export const below = (area: Area, skip: number): Area => ({ ...area, y: area.y + skip, height: area.height - skip });
export const leftOf = (area: Area, width: number): Area => ({ ...area, width });
export const rightOf = (area: Area, skip: number): Area => ({ ...area, x: area.x + skip, width: area.width - skip });

/** The largest circle in the middle of an area. */
export const circleIn = ({ x, y, width, height }: Area): Circle => ({
  x: x + width / 2,
  y: y + height / 2,
  radius: Math.min(width, height) / 2,
});

export const largest = <T>(items: readonly T[], size: (item: T) => number): T =>
  items.reduce((best, item) => (size(item) > size(best) ? item : best));

/** The share of its cell that a token covers: the rest keeps neighbours apart, so that they can be counted. */
const FILL = 0.9;

const ANY_ROW = range(1, 12);

/** The side of the largest square cell with which `count` tokens fit. */
export const cellFor = (count: number, { width, height }: Box): number =>
  Math.max(...ANY_ROW.map((length) => Math.min(width / length, height / Math.ceil(Math.max(1, count) / length))));

/** Places for `count` tokens in reading order, as a block in the middle of the area. `cell` must let them fit. */
export function inRows(count: number, area: Area, cell: number, rowLength = evenRow(count, area, cell)): Circle[] {
  const middle = circleIn(area);
  const columns = Math.min(count, rowLength);
  const rows = Math.ceil(count / rowLength);
  return range(0, count - 1).map((index) => ({
    x: middle.x + ((index % rowLength) - (columns - 1) / 2) * cell,
    y: middle.y + (Math.floor(index / rowLength) - (rows - 1) / 2) * cell,
    radius: (cell * FILL) / 2,
  }));
}

/** As few rows as fit, and those of about one length. */
function evenRow(count: number, area: Area, cell: number): number {
  const longest = Math.floor(area.width / cell + 1e-6);
  return Math.ceil(count / Math.ceil(count / longest));
}

/** Rows of five are the easiest to count, so another length is used only where it makes the tokens much larger. */
export function inFives(count: number, area: Area, largestCell: number): Circle[] {
  const cell = (rowLength: number) =>
    Math.min(largestCell, area.width / Math.min(count, rowLength), area.height / Math.ceil(count / rowLength));
  const rowLength = largest(ANY_ROW, (length) => cell(length) * (length === 5 ? 1.25 : 1));
  return inRows(count, area, cell(rowLength), rowLength);
}
