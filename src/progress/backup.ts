import * as v from 'valibot';
import { message, type KeyedMessage } from '../learning/message';
import { checksum } from './checksum';
import { formatOf, progressKeys, readAny } from './formats';
import { addressOf, keyOf } from './keys';
import { FORMAT_VERSION, textOf } from './records';
import type { ProgressStore } from './store';

/** More than twice what any browser's storage holds. */
export const MAX_BACKUP_BYTES = 12_000_000;
const FORMAT = 'caps-and-cauldrons-backup';

/** Sound records' texts, by key. */
export type Backup = ReadonlyMap<string, string>;

export type BackupReading =
  { readonly ok: true; readonly backup: Backup } | { readonly ok: false; readonly problem: KeyedMessage };

export function backupOf({ records }: ProgressStore): Backup {
  const entries = progressKeys(records).flatMap((key) => {
    const format = formatOf(key);
    const value = format ? records.read(format, addressOf(key)) : null;
    return format && value !== null ? [[key, textOf(format, value)] as const] : [];
  });
  return new Map(entries);
}

const sumOf = (backup: Backup) => checksum([...backup].flat().join('\n'));

export function backupText(store: ProgressStore): string {
  const backup = backupOf(store);
  const made = new Date(store.now()).toISOString();
  const records = Object.fromEntries(backup);
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, made, checksum: sumOf(backup), records }, null, 1);
}

const envelope = v.object({ format: v.literal(FORMAT), version: v.number() });
const whole = v.object({
  version: v.literal(FORMAT_VERSION),
  checksum: v.number(),
  records: v.record(v.string(), v.string()),
});

const refusal = (cause: string, values?: KeyedMessage['values']): BackupReading => ({
  ok: false,
  problem: message(`backups:refused.${cause}`, values),
});

/** Checks every record before anything is merged. */
export function readBackup(source: string | Uint8Array): BackupReading {
  if (source.length > MAX_BACKUP_BYTES) return refusal('large', { limit: MAX_BACKUP_BYTES / 1e6 });
  // Notepad's "Unicode" is UTF-16.
  const text =
    typeof source === 'string' ? source : new TextDecoder(source[0] === 0xff ? 'utf-16le' : 'utf-8').decode(source);
  if (text.trim() === '') return refusal('empty');
  let file: unknown;
  try {
    // A backup that was pasted into a message may have other words round it.
    file = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    return refusal(text.slice(0, 200).includes(FORMAT) ? 'cut' : 'foreign');
  }
  if (!v.is(envelope, file)) return refusal('foreign');
  if (file.version > FORMAT_VERSION) return refusal('newer');
  if (!v.is(whole, file)) return refusal('damaged');
  const backup = new Map(Object.entries(file.records).sort(([a], [b]) => (a < b ? -1 : 1)));
  const isSound = ([key, record]: [string, string]) =>
    keyOf(addressOf(key).kind, addressOf(key)) === key && readAny(key, record).state === 'sound';
  return sumOf(backup) === file.checksum && [...backup].every(isSound) ? { ok: true, backup } : refusal('damaged');
}
