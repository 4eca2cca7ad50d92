import { t } from '../../../platform/i18n';
import { backupText } from '../../../platform/progress/backup';
import type { ProgressStore } from '../../../platform/progress/store';
import { noteBackup } from '../../../platform/progress/upkeep';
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
