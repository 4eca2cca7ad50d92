import { at, last } from '../../../core/lists';
import type { Spot } from '../../../learning/display';
import { glow } from '../../../render/badges';
import { disc, type Sprite } from '../../../render/sprite';
import type { Circle } from '../../game';
import { between, capSpots, heading, type Place } from '../layout';
import { circleSpot } from '../spots';
import { YARD } from '../turn';
import { CAP_ART, FOOT, padsOf, standOn } from './caps';
import { plaque } from './numbers';
import { DASHED_RING, LIT_ARROW, SPOTLIGHT, VEIL } from './props';
import { campOnTurn, pileOn, type Table } from './table';

export const CURSOR = 'cursor';
export const litKey = (spot: Spot): string => `lit:${spot}`;
export const arrowKey = (index: number): string => `arrow:${index}`;

export const placeOfSpot = (table: Table, spot: Spot | undefined): Place | undefined =>
  campOnTurn(table).route.find((_, number) => circleSpot(number) === spot);

/** In the yard, a count starts from under the cap that will leave it. */
function footing(table: Table, place: Place): Circle {
  if (place.kind !== 'yard') return place;
  const pad = at(padsOf(place, table.capsEach), Math.max(0, pileOn(table, place).length - 1));
  return { ...pad, radius: pad.radius * 1.3 };
}

/** Rings and veils, which lie under the caps. */
export function groundMarks(table: Table): Sprite[] {
  const spots = Object.entries(capSpots(table.layout, campOnTurn(table)));
  const { lit = [], dimmed = [], ghost, cursor } = table.marks;
  const rings = [placeOfSpot(table, ghost), placeOfSpot(table, cursor)].flatMap((place, index) =>
    place ? disc(`ring:${index}`, DASHED_RING, footing(table, place)) : [],
  );
  const shading = spots.flatMap(([spot, circle]) => {
    if (dimmed.includes(spot)) return disc(`dimmed:${spot}`, VEIL, circle, 0.9);
    if (!lit.includes(spot)) return [];
    const ring = glow(litKey(spot), { ...circle, radius: circle.radius * 0.92 });
    return circle.radius > table.layout.radius ? ring : [disc(`spotlight:${spot}`, SPOTLIGHT, circle), ring];
  });
  return [...shading, ...rings];
}

/** While a count starts from the yard, the cap there is shown to stand on zero. */
export function zeroMark(table: Table): Sprite[] {
  const { yard, colour } = campOnTurn(table);
  const isCountedFrom = [table.marks.ghost, table.marks.cursor].includes(circleSpot(YARD));
  return isCountedFrom ? [plaque('zero', footing(table, yard), YARD, colour)] : [];
}

/** See-through caps of the player on turn. Where her own cap stands, its ring is mark enough. */
export function markCaps(table: Table): Sprite[] {
  const cap = (key: string, spot: Spot | undefined, alpha: number): Sprite[] => {
    const place = placeOfSpot(table, spot);
    if (!place || place.kind === 'yard') return [];
    const pile = pileOn(table, place);
    const isHers = pile.length > 0 && last(pile) === table.view.rounds.turn;
    if (isHers && (key !== CURSOR || table.marks.ghost === undefined || table.marks.ghost === spot)) return [];
    const stand = standOn(place);
    const y = stand.y - (pile.length > 0 ? place.radius * 0.7 : 0);
    return [{ key, art: CAP_ART[campOnTurn(table).colour], origin: FOOT, ...stand, y, alpha }];
  };
  return [...cap('ghost', table.marks.ghost, 0.4), ...cap(CURSOR, table.marks.cursor, 0.72)];
}

export function litArrows(table: Table): Sprite[] {
  if (!table.marks.arrows) return [];
  const circles = campOnTurn(table).route.slice(1);
  return circles.slice(1).map((next, index) => {
    const from = at(circles, index);
    return {
      key: arrowKey(index),
      art: LIT_ARROW,
      ...between(from, next, 0.5),
      width: from.radius * 0.95,
      angle: heading(from, next),
    };
  });
}
