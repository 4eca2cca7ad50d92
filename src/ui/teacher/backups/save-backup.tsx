import { t } from '../../../i18n/index';
import { backupText } from '../../../progress/backup';
import type { ProgressStore } from '../../../progress/store';
import { noteBackup } from '../../../progress/backup-reminder';
import { datedName } from '../dates';
import { ExportFile } from '../kit';

export function SaveBackup({ store }: { readonly store: ProgressStore }) {
  return (
    <ExportFile
      name={datedName('backup', 'json')}
      type="application/json"
      label={t('backups:save.button')}
      text={() => backupText(store)}
      onExported={() => noteBackup(store)}
    />
  );
}
