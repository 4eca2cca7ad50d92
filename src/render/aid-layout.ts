import { pipsOf } from '../art/dice';
import type { Area, Box, Circle } from '../core/geometry';
import { range, sum } from '../core/lists';
import type { Aid } from '../learning/display';

export interface AidLayout {
  readonly card: Area;
  /** The pips, the cells of the frames, or the numbers of the line. */
  readonly cells: readonly Circle[];
  readonly frames: readonly Area[];
}

const ROW = 5;

const centred = ({ width, height }: Box, across: number, down: number): Area => ({
  x: (width - across) / 2,
  y: (height - down) / 2,
  width: across,
  height: down,
});

export type Edge = 'top' | 'bottom';

const along = (edge: Edge, box: Box, area: Area): Area => ({
  ...area,
  y: edge === 'top' ? box.height * 0.015 : box.height * 0.98 - area.height,
});

function pipsLayout(value: number, box: Box): AidLayout {
  const side = Math.min(box.width, box.height, 560) * 0.68;
  const card = centred(box, side, side);
  const cells = pipsOf(value).map(({ x, y }) => ({
    x: box.width / 2 + ((x - 50) * side) / 80,
    y: box.height / 2 + ((y - 47) * side) / 80,
    radius: side * 0.125,
  }));
  return { card, cells, frames: [] };
}

/** Each frame stays two rows of five. Several stand side by side or one under another, whichever makes them larger. */
function framesLayout(total: number, box: Box, edge: Edge): AidLayout {
  const count = Math.max(1, Math.ceil(total / (2 * ROW)));
  const cellFor = (columns: number) =>
    Math.min(
      Math.max(48, box.height * 0.11),
      (box.width * 0.96) / (columns * (ROW + 0.3) + 0.3),
      (box.height * (count > 1 ? 0.62 : 0.36)) / (Math.ceil(count / columns) * 2.3 + 0.3),
    );
  const columns = count > 1 && cellFor(2) >= Math.min(48, cellFor(1)) ? 2 : 1;
  const cell = cellFor(columns);
  const size = [columns * (ROW + 0.3) + 0.3, Math.ceil(count / columns) * 2.3 + 0.3] as const;
  const card = along(edge, box, centred(box, size[0] * cell, size[1] * cell));
  const frames = range(0, count - 1).map((index) => ({
    x: card.x + cell * (0.3 + (index % columns) * (ROW + 0.3)),
    y: card.y + cell * (0.3 + Math.floor(index / columns) * 2.3),
    width: ROW * cell,
    height: 2 * cell,
  }));
  const cells = frames.flatMap(({ x, y }) =>
    range(0, 2 * ROW - 1).map((n) => ({
      x: x + ((n % ROW) + 0.5) * cell,
      y: y + (Math.floor(n / ROW) + 0.5) * cell,
      radius: cell / 2,
    })),
  );
  return { card, cells, frames };
}

function lineLayout(count: number, box: Box, edge: Edge): AidLayout {
  const step = Math.min((box.width * 0.97) / (count + 0.4), box.height * 0.14);
  const card = along(edge, box, centred(box, step * (count + 0.4), Math.max(step * 1.9, 56)));
  const y = card.y + card.height / 2 + step * 0.3;
  const cells = range(0, count - 1).map((n) => ({ x: card.x + (n + 0.7) * step, y, radius: step / 2 }));
  return { card, cells, frames: [] };
}

export function aidLayout(aid: Aid, box: Box, edge: Edge = 'bottom'): AidLayout {
  if (aid.kind === 'pips') return pipsLayout(aid.value, box);
  return aid.kind === 'ten-frames'
    ? framesLayout(sum(aid.groups), box, edge)
    : lineLayout(aid.to - aid.from + 1, box, edge);
}

/** The edge along which it hides fewer of the things that she must see. */
export function freerEdge(aid: Aid, box: Box, wanted: readonly Circle[]): Edge {
  const hidden = (edge: Edge) => {
    const { y: top, height } = aidLayout(aid, box, edge).card;
    return wanted.filter(({ y, radius }) => y + radius / 2 > top && y - radius / 2 < top + height).length;
  };
  return hidden('top') < hidden('bottom') ? 'top' : 'bottom';
}
