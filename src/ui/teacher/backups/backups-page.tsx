import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { lastBackup } from '../../../progress/backup-reminder';
import { damagedRecords } from '../../../progress/damage';
import { datedName, dateText } from '../dates';
import { Button, ConfirmDialog, ExportFile } from '../kit';
import type { PageProps } from '../page';
import './backups.css';
import { CodeCard } from './code-card';
import { MergeCard } from './merge-card';
import { RoomCard } from './room-card';
import { SaveBackup } from './save-backup';

export function BackupsPage({ store }: PageProps) {
  const last = lastBackup(store);
  return (
    <>
      <div class="desk-stack tight">
        <h2>{t('backups:title')}</h2>
        <p class="desk-muted">{t('backups:about')}</p>
      </div>
      <div class="backups-cards">
        <section class="desk-card">
          <h3>{t('backups:save.title')}</h3>
          <p>
            {t('backups:save.about')}{' '}
            <strong>
              {last > 0 ? t('backups:save.last', { date: dateText(last, 'moment') }) : t('backups:save.never')}
            </strong>
          </p>
          <SaveBackup store={store} />
        </section>
        <MergeCard store={store} />
        <CodeCard store={store} />
        <RoomCard store={store} />
        <DamagedCard store={store} />
      </div>
    </>
  );
}

function DamagedCard({ store }: Pick<PageProps, 'store'>) {
  const [isAsking, setAsking] = useState(false);
  const damaged = damagedRecords(store);
  if (damaged.length === 0) return null;
  return (
    <section class="desk-card">
      <h3>{t('backups:damaged.title')}</h3>
      <p>{t('backups:damaged.about')}</p>
      <ExportFile
        name={datedName('damaged', 'json')}
        type="application/json"
        text={() => JSON.stringify(Object.fromEntries(damaged), null, 1)}
      />
      <div>
        <Button look="danger" label={t('desk:act.erase')} onClick={() => setAsking(true)} />
      </div>
      {isAsking && (
        <ConfirmDialog
          title={t('backups:damaged.title')}
          look="danger"
          label={t('desk:act.erase')}
          onConfirm={() => damaged.forEach(([key]) => store.records.put(key, null))}
          onClose={() => setAsking(false)}
        >
          <p>{t('backups:damaged.warning')}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
