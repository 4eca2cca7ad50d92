import { PAINT } from '../../../art/palette';
import { capSvg } from '../../../art/pieces';
import { placed, svg, unwrapped } from '../../../art/svg';
import { at } from '../../../core/lists';
import { byColour, type Seat } from '../../../core/seats';
import { numeral } from '../../../render/art';
import type { Sprite } from '../../../render/sprite';
import type { Circle } from '../../game';
import type { Place, Point } from '../layout';
import { FENCE, TALLY } from './props';
import { circlesOf, isBarrier, pileOn, type Table } from './table';

/** A white edge, as on a sticker, lifts a cap off a circle of its own colour and off the cap below. */
function edged(markup: string): string {
  const drawing = unwrapped(markup);
  const edge = drawing.replace(/stroke="[^"]*" stroke-width="[^"]*"/g, 'stroke="#fff" stroke-width="9"');
  return svg(placed(50, 50, 95, edge + drawing));
}

export const CAP_ART = byColour((colour) => edged(capSvg(colour)));

/** A cap is placed by the middle of its brim, so that it squashes onto the ground. */
export const FOOT = { x: 0.5, y: 0.92 };

/** Where a cap stands, and how large it is there. */
export interface Stand extends Point {
  readonly width: number;
}

/** In widths of a cap: the brim that shows under the next cap, and the height of all the brims together. */
const BRIM = 0.3;
const TALLEST = 0.66;
/** From this height, brims are too thin to count at a glance. */
const TALLIED = 4;
const HOUSE_ROW = 4;

export const capKey = (place: Place, level: number): string => `cap:${place.id}:${level}`;
export const fenceKey = (place: Place): string => `fence:${place.id}`;
export const tallyKey = (place: Place): string => `tally:${place.id}`;

/** The little circles with white crosses. */
export function padsOf({ x, y, radius }: Circle, count: number): Circle[] {
  const [size, reach, spread] = count > 2 ? [0.235, 0.66, 0.78] : [0.32, 0.57, 1.5];
  return Array.from({ length: count }, (_, index) => {
    const angle = (index - (count - 1) / 2) * spread;
    return { x: x + radius * reach * Math.sin(angle), y: y + radius * reach * Math.cos(angle), radius: radius * size };
  });
}

/** On a circle, the cap stands back, to leave the front for the number. */
export function standOn({ x, y, radius }: Circle, level = 0, height = 1): Stand {
  const width = radius * (height > 1 ? 1.8 : 2.05);
  const foot = y + radius * (height > 1 ? 0.28 : 0.4);
  const rise = Math.min(width * TALLEST, Math.max(width * BRIM, foot - width * FOOT.y));
  return { x, y: foot - level * Math.min(width * BRIM, rise / Math.max(1, height - 1)), width };
}

/** Locked caps stand side by side before the door, to be counted. */
function standBefore({ x, y, radius }: Circle, index: number, count: number): Stand {
  const rows = Math.ceil(count / HOUSE_ROW);
  const row = Math.floor(index / HOUSE_ROW);
  const inRow = Math.min(HOUSE_ROW, count - row * HOUSE_ROW);
  const width = radius * (count < HOUSE_ROW ? 0.78 : count > 2 * HOUSE_ROW ? 0.52 : 0.6);
  const fromMiddle = (index % HOUSE_ROW) - (inRow - 1) / 2;
  return { x: x + fromMiddle * width * 0.74, y: y + radius * (0.74 + (row - (rows - 1) * 0.72) * 0.36), width };
}

/** The caps of a barrier stand shoulder to shoulder, and a rival who runs into them lands on top. */
function standInBarrier(place: Place, pile: readonly Seat[], level: number): Stand {
  const guards = pile.filter((seat) => seat === pile[0]).length;
  if (level >= guards) return standOn(place, 2, pile.length);
  const { x, y, width } = standOn(place);
  return { x: x + place.radius * (level / (guards - 1) - 0.5) * 1.05, y, width: width * 0.8 };
}

export function standOf(table: Table, place: Place, level: number): Stand {
  const height = pileOn(table, place).length;
  if (place.kind === 'house') return standBefore(place, level, height);
  if (isBarrier(table, place)) return standInBarrier(place, pileOn(table, place), level);
  if (place.kind !== 'yard') return standOn(place, level, height);
  const pad = at(padsOf(place, table.capsEach), level);
  return { x: pad.x, y: pad.y + pad.radius * 0.72, width: pad.radius * 2.7 };
}

function tally(place: Place, count: number, { x, y }: Point, width: number): Sprite {
  const key = tallyKey(place);
  const parts = [
    { key: `${key}:disc`, art: TALLY, x: 0, y: 0, width },
    { key: `${key}:count`, art: numeral(count, PAINT.white), x: 0, y: 0, width: width * 0.72 },
  ];
  return { key, x, y, parts };
}

function pileSprites(table: Table, place: Place): Sprite[] {
  const { x, y, radius } = place;
  const cap = (seat: Seat, level: number): Sprite => ({
    key: capKey(place, level),
    art: CAP_ART[at(table.layout.camps, seat).colour],
    origin: FOOT,
    ...standOf(table, place, level),
  });
  const caps = pileOn(table, place).map(cap);
  if (place.kind === 'yard' || caps.length === 0) return caps;
  if (place.kind === 'house')
    return [...caps, tally(place, caps.length, { x: x + radius * 0.62, y: y - radius * 0.55 }, radius * 0.56)];
  if (isBarrier(table, place))
    return [{ key: fenceKey(place), art: FENCE, x, y: y + radius * 0.3, width: radius * 2.7, origin: FOOT }, ...caps];
  const beside = { x: x + radius * 0.68, y: y - radius * 0.62 };
  return caps.length < TALLIED ? caps : [...caps, tally(place, caps.length - 1, beside, radius * 0.8)];
}

/** Nearer piles lie over further ones. */
export function capSprites(table: Table): Sprite[] {
  const homes = table.layout.camps.flatMap(({ yard, house }) => (house ? [yard, house] : [yard]));
  const circles = circlesOf(table.layout).sort((a, b) => a.y - b.y);
  return [...homes, ...circles].flatMap((place) => pileSprites(table, place));
}
