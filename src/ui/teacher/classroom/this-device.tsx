import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { isPlaying } from '../../../progress/members';
import { unsentKeys } from '../../../progress/outbox';
import { keyOf, own } from '../../../progress/records/keys';
import { CHILD } from '../../../progress/kinds/child';
import type { ProgressStore } from '../../../progress/store';
import type { ClassLink } from '../../../sync/class-link';
import { leave } from '../../../sync/leaving';
import { SaveBackup } from '../backups/save-backup';
import { Button, ConfirmDialog } from '../kit';
import { deviceName } from './device-name';

/** How this device stands with the server. It is the only place that speaks of the network. */
export function ThisDevice({ store, link }: { readonly store: ProgressStore; readonly link: ClassLink }) {
  const [isAsking, setAsking] = useState(false);
  const { className, role } = link.membership();
  const [reach, device, unsent] = [link.reach.value, link.device.value, link.unsent.value];
  const waiting = unsentKeys(store.records);
  const hasStrangers =
    role === 'tablet' &&
    reach === 'online' &&
    store.members().some((child) => isPlaying(child) && waiting.includes(keyOf(CHILD.kind, own(child.id))));

  function leaveClass() {
    link.close();
    leave(store, link.membership());
    location.reload();
  }

  return (
    <section class="desk-card">
      <h3>{t('classroom:here.title')}</h3>
      <p>{[className, device && deviceName(store, device)].filter(Boolean).join(' · ')}</p>
      <div class={`desk-note ${reach === 'online' ? '' : 'warning'}`} role="status">
        <p>{t(`classroom:reach.${reach}`)}</p>
        <strong>{unsent > 0 ? t('classroom:waiting', { count: unsent }) : t('classroom:here.allSent')}</strong>
      </div>
      {role !== 'teacher' && <p class="desk-muted">{t(`classroom:here.${role}`)}</p>}
      {hasStrangers && <p class="desk-note warning">{t('classroom:here.strangers')}</p>}
      {role !== 'teacher' && unsent > 0 && <SaveBackup store={store} />}
      <div>
        <Button look="quiet" label={t('classroom:here.leave')} onClick={() => setAsking(true)} />
      </div>
      {isAsking && (
        <ConfirmDialog
          title={t('classroom:here.leave')}
          look="danger"
          label={t('classroom:here.leave')}
          onConfirm={leaveClass}
          onClose={() => setAsking(false)}
        >
          <p>{t('classroom:here.leaving')}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
