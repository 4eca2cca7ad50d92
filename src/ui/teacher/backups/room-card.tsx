import { useEffect, useState } from 'preact/hooks';
import { sum } from '../../../core/lists';
import { t } from '../../../i18n/index';
import type { Backup } from '../../../progress/backup';
import type { ProgressStore } from '../../../progress/store';
import { askToPersist, moveOut, NEARLY_FULL, roomUsed, saveAgain } from '../../../progress/upkeep';
import { dateText, midnightBefore } from '../dates';
import { Button, Dialog, notify, Select } from '../kit';
import { OpenBackups } from './open-backups';
import { SaveBackup } from './save-backup';

/** In days. */
const AGES = [30, 90, 180, 365];

interface Props {
  readonly store: ProgressStore;
}

export function RoomCard({ store }: Props) {
  const [isPersistent, setPersistent] = useState(false);
  const [isMoving, setMoving] = useState(false);
  const hasChildren = store.members().length > 0;
  useEffect(() => void (hasChildren && askToPersist().then(setPersistent)), [hasChildren]);
  const used = roomUsed(store);
  const percent = Math.min(100, Math.ceil(100 * used));
  const isTight = used >= NEARLY_FULL || store.storage.problem.value === 'full';

  return (
    <section class="desk-card">
      <h3>{t('backups:room.title')}</h3>
      <div class="backups-room">
        <div style={{ width: `${percent}%` }} />
      </div>
      <p>
        {t('backups:room.used', { percent })} {t(isPersistent ? 'backups:room.persistent' : 'backups:room.atRisk')}
      </p>
      {hasChildren && (
        <div>
          <Button
            look={isTight ? 'primary' : undefined}
            label={t('backups:move.title')}
            onClick={() => setMoving(true)}
          />
        </div>
      )}
      {isMoving && <MoveDialog store={store} onClose={() => setMoving(false)} />}
    </section>
  );
}

function MoveDialog({ store, onClose }: Props & { readonly onClose: () => void }) {
  const [age, setAge] = useState(90);
  const cutOff = (days: number) => midnightBefore(store.now(), days);

  function move(backups: readonly Backup[]) {
    const count = sum(backups.map((backup) => moveOut(store, backup, cutOff(age))));
    if (store.storage.problem.peek() === 'full') saveAgain(store.storage);
    notify(count > 0 ? t('backups:move.done', { count }) : t('backups:move.nothing'));
    onClose();
  }

  return (
    <Dialog title={t('backups:move.title')} onClose={onClose}>
      <div class="desk-stack">
        <p>{t('backups:move.about')}</p>
        <Select
          label={t('backups:move.before')}
          value={age}
          options={AGES.map((days) => [days, dateText(cutOff(days), 'date')] as const)}
          onChange={setAge}
        />
        <h3>{t('backups:move.first')}</h3>
        <SaveBackup store={store} />
        <h3>{t('backups:move.second')}</h3>
        <OpenBackups label={t('backups:move.choose')} onRead={move} />
      </div>
    </Dialog>
  );
}
