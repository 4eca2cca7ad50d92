import type { Area, Box, Circle } from '../../core/geometry';
import { at } from '../../core/lists';
import { allSeats } from '../../core/seats';
import type { Marks } from '../../learning/display';
import { above, below, cellFor, centred, circleIn, inRows, inset, largest, leftOf, rightOf } from './areas';
import { rightTokens } from './score';
import { pileBelow, pileBeside, shelvesBelow, shelvesBeside, type Furniture, type Shelf } from './shelves';
import type { OpenedPotion } from './types';

export interface SeatCard {
  readonly card: Area;
  readonly portrait: Circle;
  readonly score: Circle;
}

/** The right shelf's part of the width, from the most even. */
const SHARES = [0.5, 0.6, 0.4, 0.68, 0.32];

export interface ScoringLayout extends Furniture {
  readonly cards: readonly SeatCard[];
  readonly table: Area;
  /** Where the potion is bottled, beside all else. */
  readonly bottle: Area;
  /** The places on each shelf, taken or not. */
  readonly shelved: Readonly<Record<Shelf, readonly Circle[]>>;
  /** In the potion's order. */
  readonly tokens: readonly Circle[];
}

export const sortedCount = (potion: OpenedPotion, marks: Marks): number =>
  marks.sorted ?? (potion.score === null ? 0 : potion.tokens.length);

export function scoringLayout(seats: number, potion: OpenedPotion, box: Box, marks: Marks): ScoringLayout {
  const gap = Math.min(box.width, box.height) * 0.012;
  const whole = inset({ x: 0, y: 0, ...box }, gap);
  const cardHeight = Math.min(
    Math.max(whole.height * 0.19, 56),
    whole.height * 0.26,
    (whole.width / seats) * (box.width < 400 ? 0.71 : 0.575),
  );
  const table = below(whole, cardHeight + gap * 1.5);
  const cloth = inset(table, gap * 2.2);
  const top = leftOf(cloth, cloth.width - Math.min(cloth.width * 0.17, cloth.height * 0.26));
  const bottle = inset(rightOf(cloth, top.width), gap);

  const right = rightTokens(potion).length;
  const counts = { right, wrong: potion.tokens.length - right };
  const cellOn = ({ shelves }: Furniture) =>
    Math.min(cellFor(counts.right, shelves.right.inside), cellFor(counts.wrong, shelves.wrong.inside));
  const largestCell = Math.min(top.width, top.height) * 0.36;

  const { length } = potion.tokens;
  const cellIn = ({ pile }: Furniture) => Math.min(largestCell, pile ? cellFor(length, pile) : 0);
  // Her enchantress is worth slightly smaller tokens.
  const merit = (cell: (choice: Furniture) => number) => (choice: Furniture) =>
    Math.min(largestCell, cell(choice)) * (choice.owner ? 1.25 : 1);

  const sorted = sortedCount(potion, marks);
  // Once the pile is gone the shelves take its room, since that is when pips are counted.
  const furniture =
    sorted < length
      ? largest([pileBeside(top, gap), ...(top.height > top.width * 0.68 ? [pileBelow(top, gap)] : [])], merit(cellIn))
      : largest(
          SHARES.flatMap((share) => [shelvesBelow(top, share, gap), shelvesBeside(top, share)]),
          merit(cellOn),
        );

  const cell = Math.min(largestCell, cellOn(furniture));
  const { pile, shelves } = furniture;
  const poured = pile ? inRows(length, pile, cellIn(furniture)) : [];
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
  return { ...furniture, cards: seatCards(seats, above(whole, cardHeight)), table, bottle, shelved, tokens };
}

function seatCards(seats: number, row: Area): SeatCard[] {
  const pitch = Math.min(row.width / seats, row.height * 2.3);
  const middle = circleIn(row);
  return allSeats(seats).map((seat) => {
    const card = centred(middle.x + (seat - (seats - 1) / 2) * pitch, middle.y, pitch * 0.95, row.height);
    const side = row.height * 0.8;
    return {
      card,
      portrait: circleIn(leftOf(card, side)),
      score: circleIn(inset(rightOf(card, side * 0.92), side * 0.04)),
    };
  });
}
