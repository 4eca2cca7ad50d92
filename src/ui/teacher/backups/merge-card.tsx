import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import type { Backup } from '../../../progress/backup';
import { planMerge, type Changes } from '../../../progress/merge';
import type { ProgressStore } from '../../../progress/store';
import { notify } from '../kit';
import { MergeDialog } from './merge-dialog';
import { OpenBackups } from './open-backups';

export function MergeCard({ store }: { readonly store: ProgressStore }) {
  const [offer, setOffer] = useState<{ backups: readonly Backup[]; changes: Changes } | null>(null);

  function preview(backups: readonly Backup[]) {
    const changes = planMerge(store, backups);
    if (changes.size > 0) setOffer({ backups, changes });
    else notify(t('backups:merge.nothing'));
  }

  // A parent of one child has nothing to merge, and only brings a backup back.
  const job = store.members().length > 1 ? 'merge' : 'restore';
  return (
    <section class="desk-card">
      <h3>{t(`backups:${job}.title`)}</h3>
      <p>{t(`backups:${job}.about`)}</p>
      <OpenBackups label={t('backups:merge.choose')} onRead={preview} />
      {offer && (
        <MergeDialog title={t(`backups:${job}.title`)} store={store} {...offer} onClose={() => setOffer(null)} />
      )}
    </section>
  );
}
