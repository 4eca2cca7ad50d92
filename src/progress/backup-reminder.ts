import { batch } from '@preact/signals-core';
import { checksum } from './checksum';
import { startOf, VISIT } from './kinds/visit';
import { addressOf } from './records/keys';
import { DEVICE } from './records/texts';
import type { Entry } from './room';
import type { ProgressStore } from './store';

const LAST_BACKUP = 'backup::';
/** A mark for each session that the last backup held. Dates cannot tell, since a clock may be wrong. */
const BACKED_UP = `${DEVICE}::backed-up`;

/** Safari clears a site that has not been opened for seven days, so the reminder comes sooner. */
const DUE_AFTER_SECONDS = 5 * 86_400;
const DUE_AFTER_SESSIONS = 20;

const markOf = ([key, text]: Entry) => checksum(`${key}${text.length}`).toString(36);

/** Those in the archive are left out: long before one moves there, the later ones have made a backup due. */
const sessionsOf = ({ records, storage }: ProgressStore) =>
  records.keys(VISIT.kind).flatMap((key): Entry[] => {
    const text = records.isArchived(key) ? null : storage.get(key);
    return text === null ? [] : [[key, text]];
  });

/** In seconds since 1970; 0 for never. */
export function lastBackup({ storage, records }: ProgressStore): number {
  records.revision(addressOf(LAST_BACKUP).kind);
  return Number(/^\[1,(\d{1,10})\]$/.exec(storage.get(LAST_BACKUP) ?? '')?.[1] ?? 0);
}

export function noteBackup(store: ProgressStore): void {
  batch(() => {
    store.records.put(BACKED_UP, sessionsOf(store).map(markOf).join(' '));
    store.records.put(LAST_BACKUP, JSON.stringify([1, Math.floor(store.now() / 1000)]));
  });
}

export function isBackupDue(store: ProgressStore): boolean {
  const [last, now, marks] = [lastBackup(store), store.now() / 1000, store.storage.get(BACKED_UP)];
  const saved = new Set(marks?.split(' '));
  // Release 0.1 noted only the date.
  const isSaved = (entry: Entry) =>
    marks === null ? last > 0 && last <= now && startOf(entry[1]) <= last : saved.has(markOf(entry));
  const unsaved = sessionsOf(store).filter((entry) => !isSaved(entry));
  return (
    unsaved.length >= DUE_AFTER_SESSIONS ||
    unsaved.some(([, text]) => Math.abs(now - startOf(text)) >= DUE_AFTER_SECONDS)
  );
}
