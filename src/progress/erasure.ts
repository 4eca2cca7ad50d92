import { batch } from '@preact/signals-core';
import { CHILD } from './kinds/child';
import { markedRecord } from './outbox';
import { addressOf, keyOf, own } from './records/keys';
import type { Records } from './records/records';
import { DEVICE, isShared, originalKey } from './records/texts';

export const erasedIds = (records: Records): string[] =>
  records
    .keys(CHILD.kind)
    // Every arrival from a class server asks this, so most children are passed by unparsed.
    .filter((key) => records.text(key)?.includes('erased'))
    .map((key) => addressOf(key).child)
    .filter((id) => records.read(CHILD, own(id)) === 'erased');

/** Of any kind, known or not, damaged or sound; all but the record that says who she is. */
export function belongings(keys: readonly string[], ids: readonly string[]): string[] {
  const wanted = new Set(ids);
  return keys.filter((key) => {
    const record = markedRecord(key) ?? key;
    const original = originalKey(record);
    const { kind, child } = addressOf(original);
    return wanted.has(child) && (isShared(original) || kind === DEVICE) && record !== keyOf(CHILD.kind, own(child));
  });
}

/** An old backup or an old tab may bring back some of what was erased, so this runs after each. */
export function sweepErased(records: Records): void {
  const ids = erasedIds(records);
  if (ids.length > 0) batch(() => belongings(records.allKeys(), ids).forEach((key) => records.put(key, null)));
}
