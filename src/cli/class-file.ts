import { MAX_BACKUP_BYTES, readBackup } from '../files/backup-file';
import { opensLikeLesson } from '../files/lesson-file';
import { loadWords, t } from '../i18n/index';
import { backupOf, type Backup } from '../progress/backup';
import { addChildren, newcomers } from '../progress/newcomers';
import type { Entry } from '../progress/room';
import { CLASS_LIST_WORDS, readClassList } from '../roster';
import { storeOf } from '../server/snapshot';
import { encodingNamed, readInput } from './files';
import { refusal } from './usage-error';

/** Reads a backup or a class list. Returns what makes its records, given those of the children who are there already. */
export async function readClassFile(file: string, encodingName?: string): Promise<(known: Entry[]) => Backup> {
  const encoding = encodingNamed(encodingName);
  const bytes = await readInput(file, MAX_BACKUP_BYTES / 1e6);
  await loadWords('backups', CLASS_LIST_WORDS);
  const reading = readBackup(bytes);
  if (reading.ok) return () => reading.backup;
  // A damaged backup must not be read as a list of children with very odd names.
  const isBackup = !/\.(foreign|empty)$/.test(reading.problem.key) || /\.json$/i.test(file);
  if (isBackup || opensLikeLesson(bytes, encoding)) throw refusal('report.badBackup', { file }, [reading.problem]);

  const list = readClassList(bytes, { encoding });
  if (!list.ok) throw refusal('file.badList', { file }, [list.problem]);
  for (const text of list.skipped) console.error(t('cli:check.skipped', { text }));
  return (known) => {
    const store = storeOf(known);
    const fresh = newcomers(store, list.children).filter((child) => !child.known);
    addChildren(store, fresh, null);
    return backupOf(store);
  };
}
