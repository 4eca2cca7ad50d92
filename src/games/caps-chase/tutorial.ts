import type { Demo } from '../game';
import type { GameOptions } from '../options';

/** Her only move covers the rival on a circle that is grey on every board; on her next turn she can carry it on. */
export const chaseTutorial = ({ rules }: GameOptions): Demo => ({
  position: { players: [[], [{ circle: 2 }]] },
  dice: [2, 3, rules === 'mini' ? 3 : 4],
});
