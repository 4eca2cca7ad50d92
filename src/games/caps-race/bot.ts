import { at, last, sum } from '../../core/lists';
import { capBot } from '../caps/bot';
import { YARD } from '../caps/turn';
import type { Bot } from '../game';
import { raceBoardOf } from './board';
import { movable } from './moves';
import { capsToWin, moveSteps } from './rules';
import type { Race, RaceState } from './types';

/** In circles. Entering takes a lucky roll in the classic game. */
const ENTERED = 12;

function capWorth(state: RaceState, position: number): number {
  if (position === YARD) return 0;
  if (state.rules === 'classic') return position + ENTERED;
  // Where the first cap home wins, one runner is worth more than two stragglers.
  return capsToWin(state) === 1 ? position ** 2 / raceBoardOf(state).track : position;
}

export const raceBot: Bot<Race> = capBot<RaceState>({
  dieSides: (state) => raceBoardOf(state).dieSides,
  movable,
  after: (state, from, roll) => last(moveSteps({ ...state, roll }, from)).state,
  worth: (state, seat) => sum(at(state.caps, seat).map((position) => capWorth(state, position))),
});
