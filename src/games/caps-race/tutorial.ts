import type { Demo } from '../game';

import type { GameOptions } from '../options';
import { raceBoardFor } from './board';

/** Her two caps share a circle, so whichever she moves hits the rival; on her next turn that one can get home. */
export function raceTutorial(options: GameOptions): Demo {
  const { track, dieSides } = raceBoardFor(options);
  const from = track - 4;
  return { position: { players: [[from, from], [from + 2]] }, dice: [2, 3, Math.min(5, dieSides)] };
}
