import type { Marks, Spot } from '../../../learning/display';
import { glow } from '../../../stage/badges';
import type { Sprite } from '../../../stage/sprite';
import type { Spots } from '../../game';
import { inCircle } from './furniture';
import { CURSOR } from './props';

export const isLit = (marks: Marks, spot: Spot): boolean => marks.lit?.includes(spot) ?? false;

export const alphaOf = (marks: Marks, spot: Spot): number => (marks.dimmed?.includes(spot) ? 0.32 : 1);

/** The rings of the lit spots and of the cursor. A mark for a spot that is not among `spots` is left out. */
export function rings(marks: Marks, spots: Spots): Sprite[] {
  const cursor = marks.cursor === undefined ? undefined : spots[marks.cursor];
  return [
    ...Object.entries(spots).flatMap(([spot, circle]) => (isLit(marks, spot) ? [glow(`lit:${spot}`, circle)] : [])),
    ...(cursor ? [inCircle('cursor', CURSOR, cursor, 1.2)] : []),
  ];
}
