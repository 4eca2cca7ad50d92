import type { Box, Point } from '../../../core/geometry';
import { range } from '../../../core/lists';

export interface Road {
  readonly stops: readonly Point[];
  /** The room that each stop has to itself, and the width of it for its title. */
  readonly pitch: number;
  readonly across: number;
  readonly path: string;
}

/** A stop stands above the middle of its cell, which leaves room for its title. */
const HEIGHTS = [0.36, 0.41];

/** Lays `count` stops in the rows and columns that leave each the most room. Every second row runs right to left. */
export function windingRoad(count: number, { width, height }: Box): Road {
  const rowsOf = (columns: number) => Math.ceil(count / columns);
  const pitchOf = (columns: number) => Math.min(width / columns, height / rowsOf(columns));
  const columns = range(1, count).reduce((best, each) => (pitchOf(each) > pitchOf(best) ? each : best));
  const cell = { width: width / columns, height: height / rowsOf(columns) };

  const stops = range(0, count - 1).map((index) => {
    const row = Math.floor(index / columns);
    const column = row % 2 === 0 ? index % columns : columns - 1 - (index % columns);
    return { x: (column + 0.5) * cell.width, y: (row + (HEIGHTS[column % 2] ?? 0)) * cell.height };
  });
  const path = stops.map((to, index) => {
    const from = stops[index - 1];
    if (!from) return `M${to.x} ${to.y}`;
    const bend = from.x === to.x ? to.x + Math.sign(to.x - width / 2) * cell.width * 0.55 : (from.x + to.x) / 2;
    return `C${bend} ${from.y} ${bend} ${to.y} ${to.x} ${to.y}`;
  });
  return { stops, pitch: pitchOf(columns), across: cell.width, path: path.join('') };
}
