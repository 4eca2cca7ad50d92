import { beside, type Box, type Circle } from '../core/geometry';
import { placeOf, whereIs, type Garden, type Placed } from './garden';
import { isInPond, THINGS } from './things';

export interface Stand extends Circle {
  readonly depth: number;
  readonly on: 'air' | 'grass' | 'water' | 'host';
}

/** In CSS pixels: nothing is too small for a finger. */
const LEAST_RADIUS = 22;

export const unitOf = ({ width, height }: Box): number => Math.sqrt(width * height) / 100;

const inside = ({ x, y, radius }: Circle, { width, height }: Box): Circle => ({
  x: Math.max(radius * 0.8, Math.min(width - radius * 0.8, x)),
  y: Math.max(radius * 0.9, Math.min(height - radius, y)),
  radius,
});

/** Where a thing is drawn. What stands lower is in front. */
export function standOf(garden: Garden, thing: Placed, box: Box): Stand {
  const { kind, size } = THINGS[thing.id];
  const growth = garden.things.flatMap(({ pair }) => (pair?.host === thing.id ? (pair.grows ?? []) : []));
  const radius = Math.max(LEAST_RADIUS, size * unitOf(box) * (growth.length > 0 ? Math.max(...growth) : 1));
  const host = placeOf(garden, thing.pair?.host);
  if (thing.pair && host) {
    const stand = standOf(garden, host, box);
    const circle = inside({ ...beside(stand, ...thing.pair.at, 1), radius }, box);
    return { ...circle, depth: stand.depth + (thing.pair.isBehind ? -0.3 : 0.2), on: 'host' };
  }
  const circle = inside({ x: (thing.x * box.width) / 100, y: (thing.y * box.height) / 100, radius }, box);
  const on = kind === 'flyer' ? 'air' : isInPond(whereIs(garden, thing)) ? 'water' : 'grass';
  // Small things keep in front of large ones, so that none is ever lost behind the house.
  const rank = size >= 10 ? 1 : size >= 6 ? 2 : 3;
  return { ...circle, depth: rank * 200 + (100 * (circle.y + radius)) / box.height, on };
}
