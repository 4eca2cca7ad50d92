import type { Box, Circle, Spots } from '../../core/geometry';
import { COLOURS } from '../../core/seats';
import type { Marks, Spot } from '../../learning/display';
import { playLayout, type PlayLayout } from './play-layout';
import { scoringLayout, type ScoringLayout } from './scoring-layout';
import { cauldronSpot, DIE_SPOT, HAIR_SPOT, PRINCE_SPOT, seatSpot, shelfSpot, tokenSpot } from './spots';
import type { EnchantressesView, OpenedPotion } from './types';

type Entry = readonly [Spot, Circle];

export const enchantressesSpots = ({ rounds, opened }: EnchantressesView, box: Box, marks: Marks): Spots => {
  const potion = opened[opened.length - 1];
  return potion
    ? scoringSpots(scoringLayout(rounds.seats, potion, box, marks), potion)
    : playSpots(playLayout(rounds.seats, box));
};

export const playSpots = ({ die, cauldrons, seats, prince }: PlayLayout): Spots =>
  Object.fromEntries([
    [DIE_SPOT, die],
    [PRINCE_SPOT, prince],
    ...COLOURS.map((colour): Entry => [cauldronSpot(colour), cauldrons[colour].pot]),
    ...seats.map(({ enchantress }, seat): Entry => [seatSpot(seat), enchantress]),
  ]);

export const scoringSpots = (layout: ScoringLayout, potion: OpenedPotion): Spots =>
  Object.fromEntries([
    [cauldronSpot(potion.colour), layout.pot],
    [HAIR_SPOT, layout.hair],
    [shelfSpot('right'), layout.shelves.right.sign],
    [shelfSpot('wrong'), layout.shelves.wrong.sign],
    ...layout.tokens.map((token, index): Entry => [tokenSpot(index), token]),
    ...layout.cards.map(({ portrait }, seat): Entry => [seatSpot(seat), portrait]),
  ]);
