import { at, last } from '../../core/lists';
import { capBot } from '../caps/bot';
import type { Bot } from '../game';
import { movable, moveSteps } from './move';
import { carriedCaps, freeCaps } from './standing';
import type { Chase, ChaseState } from './types';

/** A carried captive may yet be lost or freed; one in the house is kept. */
const CARRIED = 0.6;
/** A cap in the yard cannot be covered. */
const SHELTERED = 0.05;

export const chaseBot: Bot<Chase> = capBot<ChaseState>({
  movable,
  after: (state, from, roll) => last(moveSteps(state, from, roll)).state,
  worth: (state, seat) =>
    freeCaps(state, seat) +
    SHELTERED * at(state.yards, seat) +
    CARRIED * carriedCaps(state, seat) +
    at(state.houses, seat).length,
});
