import { batch } from '@preact/signals';
import { sum } from '../core/lists';
import { PREFIX, type KeyValue } from '../storage/key-value';
import type { Backup } from './backup';
import { formatOf, progressKeys, readAny } from './formats';
import { addressOf } from './keys';
import { ASIDE, textOf } from './records';
import type { ProgressStore } from './store';
import { isOutline, outline, startOf, VISIT } from './visit-record';

/** In characters: what the least generous browser gives a site. */
const ROOM = 2_500_000;
export const NEARLY_FULL = 0.8;

export const charactersUsed = (storage: KeyValue): number =>
  sum(storage.keys().map((key) => PREFIX.length + key.length + (storage.get(key)?.length ?? 0)));

/** From 0 for empty to 1 for full; more where the browser allows more. */
export function roomUsed({ storage, records }: ProgressStore): number {
  records.revision(VISIT.kind);
  return charactersUsed(storage) / ROOM;
}

/** Writes again whatever the browser had no room for. True when nothing is left that lives only in memory. */
export const saveAgain = (storage: KeyValue): boolean =>
  storage.keys().every((key) => storage.set(key, storage.get(key) ?? ''));

/** Reads every record that is not known to be sound, which sets the damaged ones aside. Returns how many come from a newer version. */
export function checkRecords({ storage, records }: ProgressStore): number {
  const isNewer = (key: string) => readAny(key, storage.get(key) ?? '').state === 'newer';
  return progressKeys(records).filter((key) => {
    const format = formatOf(key);
    return format && !records.isKnownSound(key) && records.read(format, addressOf(key)) === null && isNewer(key);
  }).length;
}

/** The texts of the damaged records that have been set aside, by key. */
export const damagedRecords = ({ storage, records }: ProgressStore): [key: string, text: string | null][] =>
  records.keys(ASIDE).map((key) => [key, storage.get(key)]);

/**
 * Keeps only the outlines of attempts made before `before`, and only of those that `saved` is seen to hold.
 * Returns how many attempts lost their details.
 */
export function moveOut({ records }: ProgressStore, saved: Backup, before: number): number {
  let moved = 0;
  batch(() => {
    for (const key of records.keys(VISIT.kind)) {
      const record = records.read(VISIT, addressOf(key));
      if (!record || saved.get(key) !== textOf(VISIT, record)) continue;
      const old = record.attempts.filter((attempt) => attempt.at < before && !isOutline(attempt));
      const attempts = record.attempts.map((attempt) => (old.includes(attempt) ? outline(attempt) : attempt));
      if (old.length > 0) records.put(key, textOf(VISIT, { ...record, attempts }));
      moved += old.length;
    }
  });
  return moved;
}

const LAST_BACKUP = 'backup::';

/** In seconds since 1970; 0 for never. */
export function lastBackup({ storage, records }: ProgressStore): number {
  records.revision(addressOf(LAST_BACKUP).kind);
  return Number(/^\[1,(\d{1,10})\]$/.exec(storage.get(LAST_BACKUP) ?? '')?.[1] ?? 0);
}

export function noteBackup({ records, now }: ProgressStore): void {
  records.put(LAST_BACKUP, JSON.stringify([1, Math.floor(now() / 1000)]));
}

/** Safari clears a site that has not been opened for seven days, so the reminder comes sooner. */
const DUE_AFTER_SECONDS = 5 * 86_400;
const DUE_AFTER_VISITS = 20;

export function isBackupDue(store: ProgressStore): boolean {
  const since = lastBackup(store);
  const starts = store.records.keys(VISIT.kind).map((key) => startOf(store.storage.get(key) ?? ''));
  const unsaved = starts.filter((at) => at > since);
  return unsaved.length >= DUE_AFTER_VISITS || unsaved.some((at) => store.now() / 1000 - at >= DUE_AFTER_SECONDS);
}

/** Asks the browser not to clear the site's data when space runs short. Older browsers and plain http cannot. */
export async function askToPersist(): Promise<boolean> {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    return false;
  }
}
