import type { Colour } from '../../core/seats';
import type { Icon } from '../../learning/display';
import { many } from '../../learning/icons';
import { message, type KeyedMessage } from '../../learning/message';
import type { Token } from './tokens';

export const say = (path: string, values?: KeyedMessage['values']): KeyedMessage =>
  message(`scoring:say.${path}`, values);

export const backs = (count: number): Icon => many({ kind: 'token-back' }, count);

export const cauldronName = (colour: Colour): KeyedMessage => message(`enchantresses:say.cauldron.${colour}`);

export const tokenName = ({ colour, strength }: Token): KeyedMessage =>
  message(`enchantresses:label.token.${colour}`, { strength });

export const cauldronIcon = (colour: Colour): Icon => ({ kind: 'cauldron', colour });

export const tokenIcon = ({ colour, strength }: Token, pips = true): Icon => ({
  kind: 'token',
  colour,
  strength,
  pips,
});
