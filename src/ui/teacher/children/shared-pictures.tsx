import { t } from '../../../i18n/index';
import { separatePictures } from '../../../progress/class-edits';
import { isPictureFree, newPictures } from '../../../progress/pictures';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { Button } from '../kit';
import { announce } from './change';

/** The desk's own changes leave no picture shared, but an earlier release, or a group of over 60, can. */
export function SharedPictures({ store }: { readonly store: ProgressStore }) {
  const children = store.children();
  const others = (id: string) => children.filter((other) => other.id !== id);
  const sharing = children.filter((child) => !isPictureFree(child, others(child.id)));
  if (sharing.length === 0) return null;
  return (
    <div class="desk-note desk-reminders warning">
      <p role="status">{t('desk:children.samePicture', { names: sharing.map(playerName).join(', ') })}</p>
      {newPictures(children).size > 0 && (
        <Button label={t('desk:act.newPictures')} onClick={() => announce(store, '', () => separatePictures(store))} />
      )}
    </div>
  );
}
