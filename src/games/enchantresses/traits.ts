import type { GameTraits } from '../options';

export const traits: GameTraits = {
  order: 3,
  words: ['enchantresses', 'counting', 'scoring'],
  options: ['scoring', 'openHands'],
  // A seat's colour would be mistaken for her secret cauldron.
  hasSeatColours: false,
  setting: 'indoors',
  advice: 'potions',
  // The youngest neither bluff nor add large strengths.
  optionsAt: (level) => ({
    openHands: level <= 3,
    scoring: level <= 2 ? 'count' : level === 3 ? 'small-strength' : 'strength',
  }),
};
