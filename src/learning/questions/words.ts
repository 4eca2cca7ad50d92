import { at } from '../../engine/lists';
import type { Face } from '../display';
import { line, type KeyedLine } from '../line';

export const say = (path: string, values?: KeyedLine['values']): KeyedLine => line(`counting:say.${path}`, values);

export const label = (path: string, values?: KeyedLine['values']): KeyedLine => line(`counting:label.${path}`, values);

export const text = (written: string | number): Face => ({ kind: 'text', text: String(written) });

const CHEERS = ['yes', 'right', 'exactly', 'good', 'that-is-it'];

/** `deed` names what she did; `turn` only varies the cheer. */
export const praise = (deed: KeyedLine, turn: number): KeyedLine =>
  say('praise', { cheer: say(`cheer.${at(CHEERS, turn % CHEERS.length)}`), deed });
