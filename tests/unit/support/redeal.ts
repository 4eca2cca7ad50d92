import { shuffled } from '../../../src/core/rng';
import { byColour, COLOURS } from '../../../src/core/seats';

/** The same table with all that `viewer` cannot see dealt afresh. */
export function redealt(state, viewer, rng, keepsHeld) {
  const hidden = [...state.hands.filter((_, seat) => seat !== viewer).flat(), ...Object.values(state.cauldrons).flat()];
  const swapsHeld = state.held && !keepsHeld;
  const pool = shuffled(swapsHeld ? [...hidden, state.held] : hidden, rng);
  const colours = shuffled(
    COLOURS.filter((colour) => colour !== state.owners[viewer]),
    rng,
  );
  return {
    ...state,
    hands: state.hands.map((hand, seat) => (seat === viewer ? hand : pool.splice(0, hand.length))),
    cauldrons: byColour((colour) => pool.splice(0, state.cauldrons[colour].length)),
    held: swapsHeld ? pool.pop() : state.held,
    owners: state.owners.map((colour, seat) => (seat === viewer ? colour : colours.pop())),
  };
}
