import type { GameTraits } from '../options';

export const traits: GameTraits = {
  order: 3,
  words: ['enchantresses', 'counting', 'scoring'],
  options: ['scoring', 'openHands'],
  // A seat's colour would be mistaken for her secret cauldron.
  hasSeatColours: false,
  setting: 'indoors',
  advice: 'potions',
};
