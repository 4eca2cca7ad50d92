import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import type { Backup } from '../../../progress/backup';
import { removeSaved } from '../../../progress/merge';
import { isCrowded, shareUsed } from '../../../progress/room';
import type { ProgressStore } from '../../../progress/store';
import { askToPersist } from '../../../storage/persist';
import { Button, Dialog, notify } from '../kit';
import { OpenBackups } from './open-backups';
import { SaveBackup } from './save-backup';

interface Props {
  readonly store: ProgressStore;
}

/** Only a browser that gives no archive can run short of room. */
export function RoomCard({ store }: Props) {
  const [isPersistent, setPersistent] = useState(false);
  const [isFreeing, setFreeing] = useState(false);
  const hasChildren = store.members().length > 0;
  useEffect(() => void (hasChildren && askToPersist().then(setPersistent)), [hasChildren]);
  const percent = Math.min(100, Math.ceil(100 * shareUsed(store)));
  const isLimited = store.archive.state.value === 'unavailable';

  return (
    <section class="desk-card">
      <h3>{t('backups:room.title')}</h3>
      {isLimited && (
        <div class="backups-room">
          <div style={{ width: `${percent}%` }} />
        </div>
      )}
      <p>
        {isLimited ? t('backups:room.limited', { percent }) : t('backups:room.roomy')}{' '}
        {t(isPersistent ? 'backups:room.persistent' : 'backups:room.atRisk')}
      </p>
      {isLimited && isCrowded(store.storage) && (
        <div>
          <Button look="primary" label={t('backups:free.title')} onClick={() => setFreeing(true)} />
        </div>
      )}
      {isFreeing && <FreeDialog store={store} onClose={() => setFreeing(false)} />}
    </section>
  );
}

function FreeDialog({ store, onClose }: Props & { readonly onClose: () => void }) {
  function free(backups: readonly Backup[]) {
    const sessions = removeSaved(store, backups);
    notify(sessions > 0 ? t('backups:free.done', { sessions }) : t('backups:free.nothing'));
    onClose();
  }

  return (
    <Dialog title={t('backups:free.title')} onClose={onClose}>
      <div class="desk-stack">
        <p>{t('backups:free.about')}</p>
        <h3>{t('backups:free.first')}</h3>
        <SaveBackup store={store} />
        <h3>{t('backups:free.second')}</h3>
        <OpenBackups label={t('backups:free.choose')} onRead={free} />
      </div>
    </Dialog>
  );
}
