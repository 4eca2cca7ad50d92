import { backupRefusal, parseBackup, type BackupReading } from '../progress/backup';

/** Over ten times the backup of a class of 30 after ten years. */
export const MAX_BACKUP_BYTES = 250_000_000;

export function readBackup(source: string | Uint8Array): BackupReading {
  if (source.length > MAX_BACKUP_BYTES) return backupRefusal('large', { limit: MAX_BACKUP_BYTES / 1e6 });
  if (typeof source === 'string') return parseBackup(source);
  // Notepad's "Unicode" is UTF-16.
  return parseBackup(new TextDecoder(source[0] === 0xff ? 'utf-16le' : 'utf-8').decode(source));
}
