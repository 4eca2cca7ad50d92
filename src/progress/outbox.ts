import { keyOf } from './records/keys';
import type { Records } from './records/records';
import { DEVICE } from './records/texts';

const note = (name: string) => keyOf(DEVICE, { child: '', name });

/** The classes that this device has joined on a class server. */
export const MEMBERSHIPS = note('classes');
/** The one table that it has been invited to, as a guest. */
export const INVITATION = note('invitation');
const UNSENT = note('unsent:');
const BULK_CHANGES = note('unsent-bulk');
/** More marks than this would crowd the storage, so everything is sent again instead. */
const MOST_MARKS = 200;

type Notes = Pick<Records, 'text' | 'put'>;

export const hasJoinedClass = (records: Pick<Notes, 'text'>): boolean => records.text(MEMBERSHIPS) !== null;

/** Call it before the records are written, so that none can be stored and forgotten. */
export function noteUnsent(records: Notes, keys: readonly string[]): void {
  if (!hasJoinedClass(records)) return;
  if (keys.length > MOST_MARKS) records.put(BULK_CHANGES, String(bulkChanges(records) + 1));
  else for (const key of keys) records.put(UNSENT + key, '');
}

export const noteSent = (records: Notes, key: string): void => void records.put(UNSENT + key, null);

/** The key that a mark stands for; null for what is no mark. */
export const markedRecord = (key: string): string | null => (key.startsWith(UNSENT) ? key.slice(UNSENT.length) : null);

/** The records that have changed here since the class server last acknowledged them. Reactive. */
export const unsentKeys = (records: Records): string[] =>
  records.keys(DEVICE, '').flatMap((key) => markedRecord(key) ?? []);

/** Counts the changes that were too large to mark record by record. */
export const bulkChanges = (records: Notes): number => Number(records.text(BULK_CHANGES));
