import * as v from 'valibot';
import { message, type KeyedMessage } from '../learning/message';
import { checksum } from './checksum';
import { addressOf, keyOf } from './records/keys';
import { isShared, originalKey, readAny } from './records/texts';
import type { ProgressStore } from './store';

const FORMAT = 'caps-and-cauldrons-backup';
/** Each record has a version of its own, so a new kind or a new field does not change this one. */
const VERSION = 2;

/** Records' texts, by key. */
export type Backup = ReadonlyMap<string, string>;

export type BackupReading =
  { readonly ok: true; readonly backup: Backup } | { readonly ok: false; readonly problem: KeyedMessage };

const isWhole = ([key, text]: readonly [string, string]) => readAny(originalKey(key), text).state !== 'damaged';

/** Records from a later version go in as they are. Open the archive first. */
export function backupOf({ records }: ProgressStore): Backup {
  const keys = records.allKeys().filter(isShared).sort();
  const entries = keys.map((key) => [key, records.text(key) ?? ''] as const);
  return new Map(
    entries.filter((entry) => isCanonical(entry[0]) && (records.isKnownSound(entry[0]) || isWhole(entry))),
  );
}

const isCanonical = (key: string) => keyOf(addressOf(key).kind, addressOf(key)) === key;

const sumOf = (backup: Backup) => checksum([...backup].flat().join('\n'));

export function backupText(store: ProgressStore): string {
  const backup = backupOf(store);
  const made = new Date(store.now()).toISOString();
  const records = Object.fromEntries(backup);
  return JSON.stringify({ format: FORMAT, version: VERSION, made, checksum: sumOf(backup), records }, null, 1);
}

const envelope = v.object({ format: v.literal(FORMAT), version: v.unknown() });
const whole = v.object({ checksum: v.number(), records: v.record(v.string(), v.string()) });

export const backupRefusal = (cause: string, values?: KeyedMessage['values']): BackupReading => ({
  ok: false,
  problem: message(`backups:refused.${cause}`, values),
});

/** Checks every record before anything is merged. */
export function parseBackup(text: string): BackupReading {
  if (text.trim() === '') return backupRefusal('empty');
  let file: unknown;
  try {
    // A backup that was pasted into a message may have other words round it.
    file = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    return backupRefusal(text.slice(0, 200).includes(FORMAT) ? 'cut' : 'foreign');
  }
  if (!v.is(envelope, file)) return backupRefusal('foreign');
  if (Number(file.version) > VERSION) return backupRefusal('newer');
  if (!v.is(whole, file)) return backupRefusal('damaged');
  const backup = new Map(Object.entries(file.records).sort(([a], [b]) => (a < b ? -1 : 1)));
  const isSound = (entry: [string, string]) => isShared(entry[0]) && isCanonical(entry[0]) && isWhole(entry);
  return sumOf(backup) === file.checksum && [...backup].every(isSound)
    ? { ok: true, backup }
    : backupRefusal('damaged');
}
