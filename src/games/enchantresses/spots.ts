import type { Colour, Seat } from '../../core/seats';
import type { Spot } from '../../learning/display';

// During play.
export const DIE_SPOT: Spot = 'die';
export const cauldronSpot = (colour: Colour): Spot => `cauldron:${colour}`;
/** Lit, he and his horse show their hair. */
export const PRINCE_SPOT: Spot = 'prince';

/** An enchantress during play, and her portrait with its score on the scoring table. */
export const seatSpot = (seat: Seat): Spot => `seat:${seat}`;

// On the scoring table. A token's index is its place in the opened potion.
export const tokenSpot = (index: number): Spot => `token:${index}`;
export const HAIR_SPOT: Spot = 'hair';
export const shelfSpot = (shelf: 'right' | 'wrong'): Spot => `shelf:${shelf}`;
