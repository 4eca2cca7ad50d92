import { batch } from '@preact/signals-core';
import { sweepErased } from './erasure';
import { addressOf } from './records/keys';
import { ASIDE, formatOf, HELD, isShared, originalKey, readAny } from './records/texts';
import type { ProgressStore } from './store';

/** Takes in the copies that an earlier version could only hold on to. */
function joinHeld({ records }: ProgressStore): void {
  for (const key of records.keys(HELD)) {
    const entry = records.joined(originalKey(key), records.text(key) ?? '');
    const isJoined = entry ? records.put(...entry) : isTakenIn(key);
    if (isJoined) records.put(key, null);
  }

  function isTakenIn(key: string): boolean {
    const original = originalKey(key);
    return [key, original].every((one) => readAny(original, records.text(one) ?? '').state === 'sound');
  }
}

/** Reads every stored record that is not known to be sound, which sets the damaged ones aside. Returns how many come from a newer version. */
export function checkRecords(store: ProgressStore): number {
  const { storage, records } = store;
  batch(() => joinHeld(store));
  sweepErased(records);
  return storage.keys().filter((key) => {
    if (!isShared(key) || records.isKnownSound(key)) return false;
    const format = formatOf(key);
    if (format && records.read(format, addressOf(key)) !== null) return false;
    return readAny(key, storage.get(key) ?? '').state === 'newer';
  }).length;
}

/** The texts of the damaged records that have been set aside, by key. */
export const damagedRecords = ({ records }: ProgressStore): [key: string, text: string | null][] =>
  records.keys(ASIDE).map((key) => [key, records.text(key)]);
