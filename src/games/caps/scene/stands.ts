import type { Circle } from '../../../core/geometry';
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import type { Place } from '../layout';
import { pileOn, type Position } from './position';

/** The middle of a cap's brim, from its top, in widths. */
export const FOOT = 0.92;

/** The circle round a cap that has its foot on a point. */
const standing = (x: number, foot: number, width: number): Circle => ({
  x,
  y: foot - width * (FOOT - 0.5),
  radius: width / 2,
});

/** In widths of a cap: the brim that shows under the next cap, and the height of all the brims together. */
const BRIM = 0.3;
const TALLEST = 0.66;
const HOUSE_ROW = 4;

/** The little circles with white crosses. */
export function padsOf({ x, y, radius }: Circle, count: number): Circle[] {
  const [size, reach, spread] = count > 2 ? [0.235, 0.66, 0.78] : [0.32, 0.57, 1.5];
  return Array.from({ length: count }, (_, index) => {
    const angle = (index - (count - 1) / 2) * spread;
    return { x: x + radius * reach * Math.sin(angle), y: y + radius * reach * Math.cos(angle), radius: radius * size };
  });
}

/** On a circle, the cap stands back, to leave the front for the number. */
export function standOn(place: Place, level = 0, height = 1): Circle {
  const { x, y, radius } = place.perch ?? place;
  const width = radius * (height > 1 ? 1.8 : 2.05);
  const foot = y + radius * (height > 1 ? 0.28 : 0.4);
  const rise = Math.min(width * TALLEST, Math.max(width * BRIM, foot - width * FOOT));
  return standing(x, foot - level * Math.min(width * BRIM, rise / Math.max(1, height - 1)), width);
}

/** Locked caps stand side by side before the door, to be counted. */
function standBefore({ x, y, radius }: Circle, index: number, count: number): Circle {
  const rows = Math.ceil(count / HOUSE_ROW);
  const row = Math.floor(index / HOUSE_ROW);
  const inRow = Math.min(HOUSE_ROW, count - row * HOUSE_ROW);
  const width = radius * (count < HOUSE_ROW ? 0.78 : count > 2 * HOUSE_ROW ? 0.52 : 0.6);
  const fromMiddle = (index % HOUSE_ROW) - (inRow - 1) / 2;
  return standing(x + fromMiddle * width * 0.74, y + radius * (0.74 + (row - (rows - 1) * 0.72) * 0.36), width);
}

/** The caps of a barrier stand shoulder to shoulder, and a rival who runs into them lands on top. */
function standInBarrier(place: Place, pile: readonly Seat[], level: number): Circle {
  const guards = pile.filter((seat) => seat === pile[0]).length;
  if (level >= guards) return standOn(place, 2, pile.length);
  const { x, y, radius } = place.perch ?? place;
  return standing(x + radius * (level / (guards - 1) - 0.5) * 1.05, y + radius * 0.4, radius * 1.64);
}

export function standOf(position: Position, place: Place, level: number): Circle {
  const height = pileOn(position, place).length;
  if (place.kind === 'house') return standBefore(place, level, height);
  if (position.barriers.includes(place)) return standInBarrier(place, pileOn(position, place), level);
  if (place.kind !== 'yard') return standOn(place, level, height);
  const pad = at(padsOf(place, position.capsEach), level);
  return standing(pad.x, pad.y + pad.radius * 0.72, pad.radius * 2.7);
}
