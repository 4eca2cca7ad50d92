import { at } from '../../engine/lists';
import { line, type KeyedLine } from '../line';

export const say = (path: string, values?: KeyedLine['values']): KeyedLine => line(`counting:say.${path}`, values);

export const label = (path: string, values?: KeyedLine['values']): KeyedLine => line(`counting:label.${path}`, values);

const CHEERS = ['yes', 'right', 'exactly', 'good', 'that-is-it'];

/** `deed` names what she did; `turn` only varies the cheer. */
export const praise = (deed: KeyedLine, turn: number): KeyedLine =>
  say('praise', { cheer: say(`cheer.${at(CHEERS, turn % CHEERS.length)}`), deed });
