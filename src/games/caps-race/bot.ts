import { at, last, sum } from '../../core/lists';
import { capBot } from '../caps/bot';
import { YARD } from '../caps/turn';
import type { Bot } from '../game';
import { RACE_BOARDS } from './board';
import { movable } from './moves';
import { moveSteps } from './rules';
import type { Race, RaceState } from './types';

/** In circles. Entering takes a lucky roll in the classic game. */
const ENTERED = 12;

function capWorth({ rules, rounds }: RaceState, position: number): number {
  if (position === YARD) return 0;
  if (rules === 'classic') return position + ENTERED;
  // Where the first cap home wins, one runner is worth more than two stragglers.
  return rounds.seats > 2 ? position ** 2 / RACE_BOARDS[rules].track : position;
}

export const raceBot: Bot<Race> = capBot<RaceState>({
  movable,
  after: (state, from, roll) => last(moveSteps({ ...state, roll }, from)).state,
  worth: (state, seat) => sum(at(state.caps, seat).map((position) => capWorth(state, position))),
});
