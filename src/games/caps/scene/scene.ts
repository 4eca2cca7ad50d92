import { range } from '../../../core/lists';
import type { GameTypes } from '../../../core/rules';
import type { Cue } from '../../../learning/cues';
import type { Picture } from '../../../render/contract';
import { beckon } from '../../../render/die';
import { pulse } from '../../../render/effects';
import type { Scene } from '../../../render/scene';
import type { Theatre } from '../../../render/theatre';
import type { Box } from '../../game';
import type { CapEvent } from '../turn';
import { standOn } from './caps';
import { DIE, drawTable, SUN } from './draw';
import { jump } from './hops';
import { arrowKey, CURSOR, litKey, placeOfSpot } from './marks';
import { campOnTurn, type Table } from './table';

export const SHARED_CUES: Record<CapEvent['type'], Cue | null> = {
  rolled: 'roll',
  moved: 'hop',
  turn: null,
  over: 'cheer',
};

async function hopCursor(theatre: Theatre, table: Table, previous: Table): Promise<void> {
  const cursor = theatre.get(CURSOR);
  const from = placeOfSpot(table, previous.marks.cursor ?? table.marks.ghost);
  if (!cursor || !from || previous.marks.cursor === table.marks.cursor) return;
  const { x, y } = standOn(from);
  theatre.set(CURSOR, { x, y });
  await jump(theatre, CURSOR, { ...cursor, width: cursor.width ?? 1 }, table.layout.radius);
}

/** A wave runs along the lit arrows, the way that caps go. */
const flowArrows = (theatre: Theatre, count: number): Promise<void> =>
  theatre.animate(2400, (time) => {
    for (const index of range(0, count)) {
      const size = 1 + 0.35 * Math.min(1, 8 * time, 8 * (1 - time)) * Math.max(0, Math.sin(time * 20 - index));
      theatre.set(arrowKey(index), { scaleX: size, scaleY: size });
    }
  });

function linger(theatre: Theatre, table: Table, previous: Table): Promise<unknown> {
  const { view, marks } = table;
  const awaitsRoll = view.roll === null && !view.outcome;
  const newlyLit = (marks.lit ?? []).filter((spot) => !previous.marks.lit?.includes(spot));
  return Promise.all([
    hopCursor(theatre, table, previous).then(() => theatre.calm()),
    ...newlyLit.map((spot) => pulse(theatre, litKey(spot), 1200, 0.14, 2)),
    marks.arrows && flowArrows(theatre, campOnTurn(table).route.length),
    awaitsRoll && beckon(theatre, DIE),
    awaitsRoll && theatre.move(SUN, { angle: 54 }, { ms: 2200 }),
  ]);
}

/** A cap game's scene, from how it lays a position out and how it acts its events. */
export const capScene = <G extends GameTypes>(
  tableOf: (picture: Picture<G>, box: Box) => Table,
  act: (theatre: Theatre, event: G['event'], before: Table, after: Table) => Promise<unknown>,
  cues: Record<G['event']['type'], Cue | null>,
): Scene<G> => ({
  draw: (picture, box) => drawTable(tableOf(picture, box)),
  async act(theatre, event, before, after) {
    await act(theatre, event, tableOf(before, theatre.box), tableOf(after, theatre.box));
  },
  cueOf: (event) => cues[event.type as G['event']['type']],
  linger: (theatre, picture, previous) =>
    linger(theatre, tableOf(picture, theatre.box), tableOf(previous, theatre.box)),
});
