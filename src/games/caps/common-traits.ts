import type { GameTraits } from '../options';

export const CAP_TRAITS: Omit<GameTraits, 'order'> = {
  words: ['caps', 'counting'],
  options: ['rollOff'],
  hasSeatColours: true,
  setting: 'outdoors',
  advice: 'caps',
};
