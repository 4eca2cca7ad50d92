import type { Seat } from '../../core/seats';
import type { Spot } from '../../learning/display';

/** Where the next die will land. */
export const DIE_SPOT: Spot = 'die';

export const seatSpot = (seat: Seat): Spot => `seat:${seat}`;
