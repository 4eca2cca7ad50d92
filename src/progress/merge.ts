import { batch } from '@preact/signals-core';
import type { Backup } from './backup';
import { belongings, erasedIds, sweepErased } from './erasure';
import { CHILD } from './kinds/child';
import { BASELINE } from './kinds/levels';
import { noteUnsent } from './outbox';
import { textOf } from './records/format';
import { addressOf, own } from './records/keys';
import { heldKey, joinTexts, originalKey } from './records/texts';
import { CROWDED, NEARLY_FULL, newestFirst, oldestRecords, pilesUp, roomBelow, sizeOf, type Entry } from './room';
import type { ProgressStore } from './store';
import { baselineOf } from './summary';

/** The texts that merging would write, by key. Working them out changes nothing. */
export type Changes = ReadonlyMap<string, string>;

const ERASED = textOf(CHILD, 'erased');

export function planMerge({ records }: ProgressStore, backups: readonly Backup[]): Changes {
  const changes = new Map<string, string>();
  for (const backup of backups)
    for (const [given, theirs] of backup) {
      const entry = records.joined(originalKey(given), theirs);
      if (!entry) continue;
      const [key, text] = entry;
      const both = joinTexts(key, changes.get(key) ?? text, text);
      changes.set(both === null ? heldKey(key, text) : key, both ?? text);
    }
  const erasing = [...changes].flatMap(([key, text]) => (text === ERASED ? addressOf(key).child : []));
  for (const key of belongings([...changes.keys()], [...erasedIds(records), ...erasing])) changes.delete(key);
  return changes;
}

/** Joins each with what is stored by now. All or nothing: false, with everything as it was, when the storage is full. */
function write({ records, storage }: ProgressStore, entries: readonly Entry[]): boolean {
  return batch(() => {
    const before: [string, string | null][] = [];
    for (const given of entries) {
      const entry = records.joined(originalKey(given[0]), given[1]);
      if (!entry) continue;
      before.unshift([entry[0], storage.get(entry[0])]);
      if (records.put(...entry) || storage.problem.peek() !== 'full') continue;
      for (const old of before) records.put(...old);
      return false;
    }
    return true;
  });
}

/** With no archive, the newest are kept, and some room is left for play. Returns how many did not fit. */
function writeWhatFits(store: ProgressStore, sessions: readonly Entry[]): number {
  let room = store.storage.problem.peek() === 'refused' ? Infinity : roomBelow(store.storage, NEARLY_FULL * 0.9);
  return batch(
    () => newestFirst(sessions).filter((entry) => (room -= sizeOf([entry])) < 0 || !write(store, [entry])).length,
  );
}

/** Resolves to the number of sessions that found no room, or to null, with nothing changed, when even the children found none. */
export async function storeChanges(store: ProgressStore, changes: Changes): Promise<number | null> {
  const sessions = [...changes].filter(([key]) => pilesUp(key));
  const rest = [...changes].filter(([key]) => !pilesUp(key));
  if (!write(store, rest)) return null;
  const isKept =
    (sizeOf(sessions) <= roomBelow(store.storage, CROWDED) && write(store, sessions)) ||
    (await store.archive.add(sessions));
  const leftOut = isKept ? 0 : writeWhatFits(store, sessions);
  sweepErased(store.records);
  if (store.archive.isInUse()) await store.archive.tidy();
  return leftOut;
}

/** As `storeChanges`, for changes that a class server has yet to hear of. */
export async function applyMerge(store: ProgressStore, changes: Changes): Promise<number | null> {
  const mark = () => batch(() => noteUnsent(store.records, [...changes.keys()]));
  mark();
  // Again afterwards, since a record may be sent, and its mark cleared, while the archive is still taking it.
  return storeChanges(store, changes).finally(mark);
}

/**
 * Where there is no archive: removes the oldest sessions, and only those that a saved backup is seen to hold.
 * Levels stay as they are. Returns how many went.
 */
export function removeSaved(store: ProgressStore, saved: readonly Backup[]): number {
  const going = oldestRecords(store.storage).filter(([key, text]) => saved.some((backup) => backup.get(key) === text));
  const ids = new Set(going.map(([key]) => addressOf(key).child));
  batch(() => {
    for (const { id } of store.members().filter((member) => member.ids.some((one) => ids.has(one))))
      store.records.add(BASELINE, own(id), baselineOf(store, id));
    for (const [key] of going) store.records.put(key, null);
  });
  return going.length;
}
