import { seatColour, type Colour, type Seat } from '../../../core/seats';
import { GAME_TRAITS } from '../../../games/options';
import { partOf, type Story } from '../../../session/state';

/** Null where a seat's colour would be mistaken for her secret cauldron, and until the roll-off has settled the seats. */
export function colourOf(story: Story, seat: Seat): Colour | null {
  const { board } = partOf(story);
  return board !== 'roll-off' && GAME_TRAITS[board].hasCaps ? seatColour(story.seating.length, seat) : null;
}
