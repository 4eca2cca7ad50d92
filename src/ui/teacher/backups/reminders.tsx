import { useEffect, useState } from 'preact/hooks';
import { isFramed } from '../../../lms/frame';
import { t } from '../../../i18n/index';
import type { ProgressStore } from '../../../progress/store';
import { isBackupDue } from '../../../progress/backup-reminder';
import { checkRecords, damagedRecords } from '../../../progress/damage';
import { NEARLY_FULL, shareUsed } from '../../../progress/room';
import { askToPersist } from '../../../storage/persist';
import { Button } from '../kit';

interface Props {
  readonly store: ProgressStore;
  /** Null on the Backups page itself. */
  readonly onBackups: (() => void) | null;
}

/** What an adult should know about the safety of the records, above every page of the desk. */
export function Reminders({ store, onBackups }: Props) {
  const [checked, setChecked] = useState({ newer: 0 });
  const hasChildren = store.members().length > 0;
  // After the first paint, since it reads everything.
  useEffect(() => setChecked({ newer: checkRecords(store) }), [store]);
  useEffect(() => void (hasChildren && askToPersist()), [hasChildren]);

  const problem = store.storage.problem.value;
  const hasNoArchive = store.archive.state.value === 'unavailable';
  const damaged = damagedRecords(store).length;
  const notes = [
    problem && t(`backups:warn.${problem}`),
    !problem && hasNoArchive && shareUsed(store) >= NEARLY_FULL && t('backups:warn.nearlyFull'),
    hasNoArchive && store.archive.isInUse() && t('backups:warn.archive'),
    damaged > 0 && t('backups:warn.damaged', { count: damaged }),
    checked.newer > 0 && t('backups:warn.newer'),
    !problem && isBackupDue(store) && t('backups:warn.due'),
    !problem && hasChildren && isFramed() && t('backups:warn.framed'),
  ].filter((note) => typeof note === 'string');
  if (notes.length === 0) return null;

  return (
    <div class={`desk-note desk-reminders ${problem ? 'error' : 'warning'}`}>
      <div class="desk-stack tight" role="status">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      {onBackups && <Button label={t('backups:warn.open')} onClick={onBackups} />}
    </div>
  );
}
