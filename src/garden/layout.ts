import { beside, boundsOf, type Box, type Circle, type Point } from '../core/geometry';
import { at } from '../core/lists';
import { placeOf, type Garden, type Placed } from './garden';
import type { Pair } from './pairs';
import { isInPond, THINGS, type ThingId } from './things';

export interface Stand extends Circle {
  readonly depth: number;
  readonly on: 'air' | 'grass' | 'water' | 'host';
}

/** In CSS pixels: nothing is too small for a finger. */
const LEAST_RADIUS = 22;

export const unitOf = ({ width, height }: Box): number => Math.sqrt(width * height) / 100;

const guestsOf = ({ things }: Garden, host: ThingId): Pair[] =>
  things.flatMap(({ pair }) => (pair?.host === host ? pair : []));

function radiusOf(garden: Garden, id: ThingId, box: Box): number {
  const growth = guestsOf(garden, id).flatMap(({ grows }) => grows ?? []);
  return Math.max(LEAST_RADIUS, THINGS[id].size * unitOf(box) * (growth.length > 0 ? Math.max(...growth) : 1));
}

/** A thing and all that it carries, the thing first. */
function groupAt(garden: Garden, id: ThingId, { x, y }: Point, box: Box): Circle[] {
  const circle = { x, y, radius: radiusOf(garden, id, box) };
  const guests = guestsOf(garden, id).flatMap((pair) =>
    groupAt(garden, pair.guest, beside(circle, ...pair.at, 1), box),
  );
  return [circle, ...guests];
}

/** How far a stretch must move to lie within the room. */
const shift = (start: number, length: number, room: number): number =>
  Math.max(-start, Math.min(0, room - start - length));

/** A host steps in from the edge far enough for its guests to be seen too. */
function circleOf(garden: Garden, id: ThingId, point: Point, box: Box): Circle {
  const group = groupAt(garden, id, point, box);
  const { x, y, width, height } = boundsOf(group.map((circle) => beside(circle, 0, 0, 0.9)));
  return {
    x: point.x + shift(x, width, box.width),
    y: point.y + shift(y, height, box.height),
    radius: at(group, 0).radius,
  };
}

/** Where a thing is drawn. What stands lower is in front. */
export function standOf(garden: Garden, thing: Placed, box: Box): Stand {
  const { id, pair } = thing;
  const host = placeOf(garden, pair?.host);
  if (pair && host) {
    const stand = standOf(garden, host, box);
    const circle = circleOf(garden, id, beside(stand, ...pair.at, 1), box);
    return { ...circle, depth: stand.depth + (pair.isBehind ? -0.3 : 0.2), on: 'host' };
  }
  const { kind, size } = THINGS[id];
  const circle = circleOf(garden, id, { x: (thing.x * box.width) / 100, y: (thing.y * box.height) / 100 }, box);
  const on = kind === 'flyer' ? 'air' : isInPond(thing) ? 'water' : 'grass';
  // Small things keep in front of large ones, so that none is ever lost behind the house.
  const rank = size >= 10 ? 1 : size >= 6 ? 2 : 3;
  return { ...circle, depth: rank * 200 + (100 * (circle.y + circle.radius)) / box.height, on };
}
