import { COLOURS } from '../../core/seats';
import type { Spot } from '../../learning/display';
import type { Circle, Game, Spots } from '../game';
import { playLayout, type PlayLayout } from './play-layout';
import { scoringLayout, type ScoringLayout } from './scoring-layout';
import { cauldronSpot, DIE_SPOT, HAIR_SPOT, seatSpot, shelfSpot, tokenSpot } from './spots';
import type { Enchantresses, OpenedPotion } from './types';

type Entry = readonly [Spot, Circle];

export const enchantressesSpots: Game<Enchantresses>['spots'] = ({ rounds, opened }, box, marks) => {
  const potion = opened[opened.length - 1];
  return potion
    ? scoringSpots(scoringLayout(rounds.seats, potion, box, marks), potion)
    : playSpots(playLayout(rounds.seats, box));
};

const playSpots = ({ die, cauldrons, seats }: PlayLayout): Spots =>
  Object.fromEntries([
    [DIE_SPOT, die],
    ...COLOURS.map((colour): Entry => [cauldronSpot(colour), cauldrons[colour].pot]),
    ...seats.map(({ princess }, seat): Entry => [seatSpot(seat), princess]),
  ]);

const scoringSpots = (layout: ScoringLayout, potion: OpenedPotion): Spots =>
  Object.fromEntries([
    [cauldronSpot(potion.colour), layout.pot],
    [HAIR_SPOT, layout.hair],
    [shelfSpot('right'), layout.shelves.right.sign],
    [shelfSpot('wrong'), layout.shelves.wrong.sign],
    ...layout.tokens.map((token, index): Entry => [tokenSpot(index), token]),
    ...layout.cards.map(({ portrait }, seat): Entry => [seatSpot(seat), portrait]),
  ]);
