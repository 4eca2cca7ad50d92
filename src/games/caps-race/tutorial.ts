import type { Demo } from '../game';

/** Her two caps share a circle, so whichever she moves hits the rival; on her next turn either gets home. */
export const raceTutorial: Demo = { position: { players: [[20, 20], [22]] }, dice: [2, 3, 5] };
