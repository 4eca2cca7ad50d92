import type { Demo } from '../game';

/** Each of the first two players rolls her own cauldron while holding a token of its colour. */
export const enchantressesTutorial = (): Demo => ({
  position: { potions: [{ right: [1, 2], wrong: 1 }], hand: 3, colours: ['red', 'yellow'] },
  dice: [1, 2],
});
