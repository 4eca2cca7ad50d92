import type { Colour } from '../../engine/seats';
import type { Face } from '../../learning/display';
import { line, type KeyedLine } from '../../learning/line';
import type { Token } from './tokens';

export const cauldronName = (colour: Colour): KeyedLine => line(`enchantresses:say.cauldron.${colour}`);

export const tokenName = ({ colour, strength }: Token): KeyedLine =>
  line(`enchantresses:label.token.${colour}`, { strength });

export const cauldronFace = (colour: Colour): Face => ({ kind: 'cauldron', colour });

export const tokenFace = ({ colour, strength }: Token, pips = true): Face => ({
  kind: 'token',
  colour,
  strength,
  pips,
});
