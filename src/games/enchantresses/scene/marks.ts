import { PAINT } from '../../../art/palette';
import type { Marks, Spot } from '../../../learning/display';
import { glow } from '../../../render/badges';
import { disc, type Sprite } from '../../../render/sprite';
import type { Spots } from '../../game';
import { beside, inset, type Area } from '../areas';
import { CURSOR } from './props';
import { tray } from './tray';

export const isLit = (marks: Marks, spot: Spot): boolean => marks.lit?.includes(spot) ?? false;

export const alphaOf = (marks: Marks, spot: Spot): number => (marks.dimmed?.includes(spot) ? 0.32 : 1);

/** A golden border round a tray, where a ring would cross the tokens that she is to count. */
export function litTray(key: string, area: Area): Sprite {
  const border = Math.max(4, area.height * 0.1);
  return tray(key, inset(area, -border), { inside: '#ffe14d', rim: '#ffe14d', edge: PAINT.plum }, border * 1.2);
}

/** The rings of the lit spots and of the cursor. A mark for a spot that is not among `spots` is left out. */
export function rings(marks: Marks, spots: Spots): Sprite[] {
  const cursor = marks.cursor === undefined ? undefined : spots[marks.cursor];
  return [
    ...Object.entries(spots).flatMap(([spot, circle]) =>
      isLit(marks, spot) ? [glow(`lit:${spot}`, beside(circle, 0, 0, 1.08))] : [],
    ),
    ...(cursor ? [disc('cursor', CURSOR, cursor, 1.24)] : []),
  ];
}
