import { at } from '../../core/lists';
import { message, type KeyedMessage } from '../message';

export const say = (path: string, values?: KeyedMessage['values']): KeyedMessage =>
  message(`counting:say.${path}`, values);

export const label = (path: string, values?: KeyedMessage['values']): KeyedMessage =>
  message(`counting:label.${path}`, values);

const CHEERS = ['yes', 'right', 'exactly', 'good', 'that-is-it'];

/** `deed` names what she did; `turn` only varies the cheer. */
export const praise = (deed: KeyedMessage, turn: number): KeyedMessage =>
  say('praise', { cheer: say(`cheer.${at(CHEERS, turn % CHEERS.length)}`), deed });
