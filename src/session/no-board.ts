import { startRounds } from '../core/rounds';
import type { Game } from '../games/game';
import { pipFace, rollDecision } from '../games/roll';

/** Stands where a game would in a row of tasks, which has seats but no moves. */
export const NO_BOARD: Game = {
  rules: {
    setup: (seats, options) => ({ rounds: startRounds(seats, options, null) }),
    pending: () => ({ kind: 'over', winners: [], standing: [] }),
    actions: () => [],
    apply: () => [],
    view: () => null,
  },
  bot: { choose: () => ({ type: 'roll' }) },
  dieFace: pipFace,
  decision: () => rollDecision(0, 'pips', ''),
  narrate: () => null,
  describe: () => [],
  trigger: () => null,
};
