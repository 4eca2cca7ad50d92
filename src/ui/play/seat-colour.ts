import { seatColour, type Colour, type Seat } from '../../engine/seats';
import { gameOf, type Story } from '../../sitting/sitting';

/** Null where a seat's colour would be mistaken for something else, such as her secret cauldron. */
export const colourOf = (story: Story, seat: Seat): Colour | null =>
  gameOf(story).hasSeatColours ? seatColour(story.seating.length, seat) : null;
