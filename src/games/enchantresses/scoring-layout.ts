import { at } from '../../engine/lists';
import { allSeats } from '../../engine/seats';
import type { Marks } from '../../learning/display';
import type { Box, Circle } from '../game';
import { above, below, cellFor, centred, circleIn, inRows, inset, largest, leftOf, rightOf, type Area } from './areas';
import { rightTokens } from './score';
import type { OpenedPotion } from './types';

export type Shelf = 'right' | 'wrong';
type ByShelf<T> = Readonly<Record<Shelf, T>>;

export interface SeatCard {
  readonly card: Area;
  readonly portrait: Circle;
}

export interface ShelfPlace {
  readonly frame: Area;
  readonly sign: Circle;
  /** The part of the frame that tokens may take. */
  readonly inside: Area;
}

interface Furniture {
  readonly pot: Circle;
  readonly hair: Circle;
  /** Where the tokens are poured out; null once they are all sorted. */
  readonly pile: Area | null;
  readonly shelves: ByShelf<ShelfPlace>;
}

export interface ScoringLayout extends Furniture {
  readonly cards: readonly SeatCard[];
  readonly table: Area;
  /** In the potion's order. */
  readonly tokens: readonly Circle[];
}

export const sortedCount = (potion: OpenedPotion, marks: Marks): number =>
  marks.sorted ?? (potion.score === null ? 0 : potion.tokens.length);

export function scoringLayout(seats: number, potion: OpenedPotion, box: Box, marks: Marks): ScoringLayout {
  const gap = Math.min(box.width, box.height) * 0.012;
  const whole = inset({ x: 0, y: 0, ...box }, gap);
  const cardHeight = Math.min(Math.max(whole.height * 0.17, 46), whole.height * 0.25, (whole.width / seats) * 0.6);
  const table = below(whole, cardHeight + gap * 1.5);
  const top = inset(table, gap * 2.2);

  const right = rightTokens(potion).length;
  const counts = { right, wrong: potion.tokens.length - right };
  const cellOn = ({ shelves }: Furniture) =>
    Math.min(cellFor(counts.right, shelves.right.inside), cellFor(counts.wrong, shelves.wrong.inside));
  const largestCell = Math.min(top.width, top.height) * 0.36;

  const sorted = sortedCount(potion, marks);
  // Once the pile is gone the shelves take its room, since that is when pips are counted.
  const furniture =
    sorted < potion.tokens.length
      ? whileSorting(top, gap)
      : largest(
          [0.5, 0.6, 0.4, 0.68, 0.32].flatMap((share) => [potAbove(top, share, gap), potBetween(top, share)]),
          (choice) => Math.min(largestCell, cellOn(choice)),
        );

  const cell = Math.min(largestCell, cellOn(furniture));
  const { pile, shelves } = furniture;
  const poured = pile
    ? inRows(potion.tokens.length, pile, Math.min(largestCell, cellFor(potion.tokens.length, pile)))
    : [];
  const shelved = {
    right: inRows(counts.right, shelves.right.inside, cell),
    wrong: inRows(counts.wrong, shelves.wrong.inside, cell),
  };
  const shelfOf = potion.tokens.map(({ colour }): Shelf => (colour === potion.colour ? 'right' : 'wrong'));
  const tokens = shelfOf.map((shelf, index) =>
    index < sorted
      ? at(shelved[shelf], shelfOf.slice(0, index).filter((other) => other === shelf).length)
      : at(poured, index),
  );
  return { ...furniture, cards: seatCards(seats, above(whole, cardHeight)), table, tokens };
}

function seatCards(seats: number, row: Area): SeatCard[] {
  const pitch = Math.min(row.width / seats, row.height * 2.3);
  const middle = circleIn(row);
  return allSeats(seats).map((seat) => {
    const card = centred(middle.x + (seat - (seats - 1) / 2) * pitch, middle.y, pitch * 0.95, row.height);
    return { card, portrait: circleIn(leftOf(card, row.height)) };
  });
}

function whileSorting(top: Area, gap: number): Furniture {
  const band = above(top, top.height * 0.52);
  const side = leftOf(band, Math.min(band.height * 0.72, band.width * 0.27));
  return {
    pot: circleIn(above(side, side.height * 0.6)),
    hair: circleIn(inset(below(side, side.height * 0.6), gap / 2)),
    pile: rightOf(band, side.width + gap),
    shelves: sideBySide(below(top, band.height + gap), 0.5, gap * 2, withLargeSign),
  };
}

function potAbove(top: Area, share: number, gap: number): Furniture {
  const size = Math.min(top.height * 0.36, top.width * 0.45);
  const x = top.x + top.width / 2;
  return {
    pot: { x: x - size * 0.36, y: top.y + size / 2, radius: size / 2 },
    hair: { x: x + size * 0.54, y: top.y + size * 0.56, radius: size * 0.34 },
    pile: null,
    shelves: sideBySide(below(top, size + gap), share, gap * 2),
  };
}

function potBetween(top: Area, share: number): Furniture {
  const size = Math.min(top.height * 0.5, top.width * 0.22);
  const shelves = sideBySide(top, share, size * 1.06);
  const x = shelves.wrong.frame.x - size * 0.53;
  const y = top.y + top.height / 2;
  return {
    pot: { x, y: y - size * 0.42, radius: size / 2 },
    hair: { x, y: y + size * 0.54, radius: size * 0.38 },
    pile: null,
    shelves,
  };
}

/** `share` is the right shelf's part of the width. */
function sideBySide(area: Area, share: number, between: number, shelf = underSign): ByShelf<ShelfPlace> {
  const width = (area.width - between) * share;
  const radius = Math.min(area.height * 0.14, area.width * 0.056);
  return { right: shelf(leftOf(area, width), radius), wrong: shelf(rightOf(area, width + between), radius) };
}

function underSign(column: Area, radius: number): ShelfPlace {
  return {
    frame: below(column, radius),
    sign: { x: column.x + column.width / 2, y: column.y + radius, radius },
    inside: inset(below(column, radius * 1.7), radius * 0.34),
  };
}

/** While she sorts, the signs are what she taps, so they are large. */
function withLargeSign(column: Area): ShelfPlace {
  if (column.height > column.width * 0.7) return underSign(column, Math.min(column.width, column.height) * 0.21);
  const radius = Math.min(column.height * 0.42, column.width * 0.19);
  return {
    frame: rightOf(column, radius),
    sign: { x: column.x + radius, y: column.y + column.height / 2, radius },
    inside: inset(rightOf(column, radius * 1.8), radius * 0.26),
  };
}
