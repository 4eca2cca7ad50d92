import { PAINT, SHADES } from '../../../art/palette';
import { symbolSvg } from '../../../art/pieces';
import { byColour, type Colour } from '../../../core/seats';
import { numeral } from '../../../render/art';
import type { Sprite } from '../../../render/sprite';
import type { Circle } from '../../game';
import type { Place } from '../layout';
import { circleSpot } from '../spots';
import { plaqueSvg } from './props';
import { campOnTurn, circlesOf, pileOn, type Table } from './table';

export const SYMBOL_ART = byColour(symbolSvg);
const PLAQUE_ART = byColour((colour) => plaqueSvg(SHADES[colour]));

export const numberKey = (place: Place): string => `number:${place.id}`;

/** A circle's number on a label at its front, clear of the cap that stands there. */
export function plaque(key: string, { x, y, radius }: Circle, number: number, colour: Colour): Sprite {
  // On a crowded board the label takes more of its circle, to stay readable.
  const width = Math.max(radius * 1.25, Math.min(radius * 1.8, 22));
  const digits = { width: width * 0.78, height: width * 0.6 };
  const parts = [
    { key: `${key}:plaque`, art: PLAQUE_ART[colour], x: 0, y: 0, width },
    { key: `${key}:digits`, art: numeral(number, SHADES[colour].dark), x: 0, y: 0, ...digits },
  ];
  return { key, x, y: y + radius * 0.7, parts };
}

export function bareNumber(place: Place, number: number, colour: Colour): Sprite {
  const { x, y, radius } = place;
  const art = numeral(number, SHADES[colour].dark, PAINT.white);
  const size = radius < 20 ? 1.18 : place.colour && number > 9 ? 0.88 : 1;
  return { key: numberKey(place), art, x, y, width: radius * 1.4 * size, height: radius * size };
}

/** The numbers of the player on turn, in her colour. */
export function numberSprites(table: Table): Sprite[] {
  const { route, colour } = campOnTurn(table);
  const { cursor, ghost, dimmed = [] } = table.marks;
  return route.flatMap((place, number) => {
    if (place.kind === 'yard') return [];
    const spot = circleSpot(number);
    const isTaken = pileOn(table, place).length > 0 || spot === cursor || spot === ghost;
    const sprite = isTaken ? plaque(numberKey(place), place, number, colour) : bareNumber(place, number, colour);
    return { ...sprite, alpha: dimmed.includes(spot) ? 0.45 : 1 };
  });
}

/** A coloured circle wears its symbol: on its rim if it has a number, and otherwise in the middle. */
export function symbolSprites(table: Table): Sprite[] {
  const { route } = campOnTurn(table);
  return circlesOf(table.layout).flatMap((place) => {
    const { x, y, radius, colour, id } = place;
    if (!colour) return [];
    const sprite = { key: `symbol:${id}`, art: SYMBOL_ART[colour] };
    return route.includes(place)
      ? { ...sprite, x: x - radius * 0.56, y: y - radius * 0.62, width: radius * 0.66 }
      : { ...sprite, x, y, width: radius * 0.9 };
  });
}
