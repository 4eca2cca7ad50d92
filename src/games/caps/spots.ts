import type { Seat } from '../../core/seats';
import type { Spot } from '../../learning/display';

export const DIE_SPOT: Spot = 'die';

/** A circle as the player on turn numbers it; 0 is her yard. */
export const circleSpot = (number: number): Spot => `circle:${number}`;

/** Chase only. */
export const houseSpot = (seat: Seat): Spot => `house:${seat}`;
