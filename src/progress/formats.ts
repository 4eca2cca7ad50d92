import { CHILD } from './child-record';
import { addressOf } from './keys';
import { readText, type Format, type Reading, type Records } from './records';
import { BASELINE, DONE } from './small-records';
import { VISIT } from './visit-record';

/** The records that belong to a child, and go when she is erased. */
export const BELONGINGS: readonly Format<unknown>[] = [VISIT, DONE, BASELINE];
const FORMATS: readonly Format<unknown>[] = [CHILD, ...BELONGINGS];

export const formatOf = (key: string): Format<unknown> | undefined =>
  FORMATS.find(({ kind }) => key.startsWith(`${kind}:`));

export const progressKeys = (records: Records): string[] => FORMATS.flatMap(({ kind }) => records.keys(kind)).sort();

export function readAny(key: string, text: string): Reading<unknown> {
  const format = formatOf(key);
  return format ? readText(format, addressOf(key), text) : { state: 'damaged' };
}
