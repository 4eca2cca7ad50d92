import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import type { Backup } from '../../../progress/backup';
import { applyMerge, planMerge, type Merge } from '../../../progress/merge';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { ConfirmDialog, notify } from '../kit';
import { OpenBackups } from './open-backups';

export function MergeCard({ store }: { readonly store: ProgressStore }) {
  const [offer, setOffer] = useState<{ backups: readonly Backup[]; plan: Merge } | null>(null);

  function preview(backups: readonly Backup[]) {
    const plan = planMerge(store, backups);
    if (plan.changes.size > 0) setOffer({ backups, plan });
    else notify(t('backups:merge.nothing'));
  }

  // Planned afresh, since another tab may have stored answers while the preview was open.
  const merge = (backups: readonly Backup[]) =>
    notify(t(applyMerge(store, planMerge(store, backups)) ? 'backups:merge.done' : 'backups:merge.noRoom'));

  const erased = store.members().filter(({ ids }) => ids.some((id) => offer?.plan.erasing.includes(id)));
  return (
    <section class="desk-card">
      <h3>{t('backups:merge.title')}</h3>
      <p>{t('backups:merge.about')}</p>
      <OpenBackups label={t('backups:merge.choose')} onRead={preview} />
      {offer && (
        <ConfirmDialog
          title={t('backups:merge.title')}
          label={t('backups:merge.confirm')}
          onConfirm={() => merge(offer.backups)}
          onClose={() => setOffer(null)}
        >
          <dl class="report-totals">
            {(['newChildren', 'newAttempts'] as const).map((figure) => (
              <div key={figure}>
                <dt>{t(`backups:merge.${figure}`)}</dt>
                <dd>{offer.plan[figure]}</dd>
              </div>
            ))}
          </dl>
          <p>{t('backups:merge.edits')}</p>
          {erased.length > 0 && (
            <p class="desk-note error">{t('backups:merge.erasing', { names: erased.map(playerName).join(', ') })}</p>
          )}
          {offer.plan.newChildren > 0 && store.children().length > 0 && (
            <p class="desk-muted">{t('backups:merge.twins')}</p>
          )}
        </ConfirmDialog>
      )}
    </section>
  );
}
