import { beside, type Area, type Circle } from '../../core/geometry';
import { above, below, circleIn, inset, leftOf, rightOf } from './areas';

export const SHELVES = ['right', 'wrong'] as const;
export type Shelf = (typeof SHELVES)[number];

export interface ShelfPlace {
  readonly frame: Area;
  readonly sign: Circle;
  /** The part of the frame that tokens may take. */
  readonly inside: Area;
}

/** One way to set the scoring table. */
export interface Furniture {
  /** The enchantress whose potion it is; null where there is no room for her. */
  readonly owner: Circle | null;
  readonly pot: Circle;
  readonly hair: Circle;
  /** Where the tokens are poured out; null once they are all sorted. */
  readonly pile: Area | null;
  readonly shelves: Readonly<Record<Shelf, ShelfPlace>>;
}

/** The enchantress, her cauldron and the hair in a row along the top, and the area that is left under them. */
function headRow(top: Area, share: number, gap: number) {
  const size = Math.min(top.height * share, top.width * 0.34);
  const middle = circleIn(above(top, size));
  return {
    row: {
      owner: beside(middle, -1.85, 0, 1),
      pot: beside(middle, 0.12, 0.08, 0.92),
      hair: beside(middle, 1.95, 0.2, 0.74),
    },
    rest: below(top, size + gap),
  };
}

export function pileBelow(top: Area, gap: number): Furniture {
  const { row, rest } = headRow(top, 0.28, gap);
  const pile = above(rest, rest.height * 0.46);
  return { ...row, pile, shelves: sideBySide(below(rest, pile.height + gap), 0.5, gap * 2, withLargeSign) };
}

export function pileBeside(top: Area, gap: number): Furniture {
  const band = above(top, top.height * 0.54);
  const side = leftOf(band, Math.min(band.height * 0.72, band.width * 0.27));
  return {
    owner: null,
    pot: circleIn(above(side, side.height * 0.6)),
    hair: circleIn(inset(below(side, side.height * 0.6), gap / 2)),
    pile: rightOf(band, side.width + gap),
    shelves: sideBySide(below(top, band.height + gap), 0.5, gap * 2, withLargeSign),
  };
}

export function shelvesBelow(top: Area, share: number, gap: number): Furniture {
  const { row, rest } = headRow(top, 0.3, gap);
  return { ...row, pile: null, shelves: sideBySide(rest, share, gap * 2) };
}

export function shelvesBeside(top: Area, share: number): Furniture {
  const size = Math.min(top.height * 0.5, top.width * 0.22);
  const shelves = sideBySide(top, share, size * 1.06);
  const middle = { x: shelves.wrong.frame.x - size * 0.53, y: top.y + top.height / 2, radius: size / 2 };
  return { owner: null, pot: beside(middle, 0, -0.84, 1), hair: beside(middle, 0, 1.08, 0.76), pile: null, shelves };
}

type Fitter = (column: Area, signRadius: number, shelf: Shelf) => ShelfPlace;

/** `share` is the right shelf's part of the width. */
function sideBySide(area: Area, share: number, between: number, shelf: Fitter = underSign): Furniture['shelves'] {
  const width = (area.width - between) * share;
  const radius = Math.min(area.height * 0.14, area.width * 0.06);
  return {
    right: shelf(leftOf(area, width), radius, 'right'),
    wrong: shelf(rightOf(area, width + between), radius, 'wrong'),
  };
}

function underSign(column: Area, radius: number): ShelfPlace {
  return {
    frame: below(column, radius),
    sign: { x: column.x + column.width / 2, y: column.y + radius, radius },
    inside: inset(below(column, radius * 1.62), radius * 0.42),
  };
}

/** While she sorts, the signs are what she taps, so they are large. On low shelves they move to the outer ends. */
const withLargeSign: Fitter = (column, _signRadius, shelf) => {
  if (column.height > column.width * 0.8) return underSign(column, Math.min(column.width, column.height) * 0.21);
  const radius = Math.min(column.height * 0.42, column.width * 0.17);
  const without = (width: number) =>
    shelf === 'right' ? rightOf(column, width) : leftOf(column, column.width - width);
  return {
    frame: without(radius),
    sign: { x: column.x + (shelf === 'right' ? radius : column.width - radius), y: circleIn(column).y, radius },
    inside: inset(without(radius * 1.74), radius * 0.3),
  };
};
