import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { eraseChildren } from '../../../progress/class-edits';
import type { Member } from '../../../progress/members';
import { dropMatchesOfErased } from '../../../storage/erased-matches';
import { playerName } from '../../kit/names';
import { Button, ChildLabel, ConfirmDialog, notify } from '../kit';
import type { PageProps } from '../page';
import { forgetStrangers } from '../voice/names';
import { change } from './change';
import { byName, whoText } from './fields';

interface Props extends Pick<PageProps, 'store' | 'goTo'> {
  readonly shelf: 'archived' | 'deleted';
}

/** The children who no longer appear in the games. */
export function PutAway({ store, shelf, goTo }: Props) {
  const [erasing, setErasing] = useState<readonly Member[]>([]);
  const isDeleted = shelf === 'deleted';
  const children = byName(
    store.members().filter(({ archived, deleted }) => (isDeleted ? deleted : archived && !deleted)),
  );
  if (children.length === 0) return null;

  function erase() {
    void eraseChildren(store, erasing);
    dropMatchesOfErased(store);
    void forgetStrangers(store);
    notify(t('desk:done.erased'));
  }

  return (
    <details class="children-away">
      <summary>{t(`desk:away.${shelf}`, { count: children.length })}</summary>
      <div class="desk-card">
        <p class="desk-muted">{t(`desk:away.${shelf}Help`)}</p>
        {children.map((child) => (
          <div key={child.id} class="desk-row spread">
            <ChildLabel child={child}>{child.group}</ChildLabel>
            <div class="desk-row">
              <Button
                label={t('desk:act.restore')}
                about={playerName(child)}
                onClick={() => change(store, [child], { archived: false, deleted: false }, 'restored')}
              />
              {isDeleted ? (
                <Button
                  look="danger"
                  label={t('desk:act.erase')}
                  about={playerName(child)}
                  onClick={() => setErasing([child])}
                />
              ) : (
                <Button
                  label={t('desk:pages.progress')}
                  about={playerName(child)}
                  onClick={() => goTo('progress', child.id)}
                />
              )}
            </div>
          </div>
        ))}
        {isDeleted && children.length > 1 && (
          <Button look="danger" label={t('desk:act.eraseAll')} onClick={() => setErasing(children)} />
        )}
      </div>
      {erasing.length > 0 && (
        <ConfirmDialog
          title={whoText(erasing)}
          look="danger"
          label={t('desk:act.erase')}
          onConfirm={erase}
          onClose={() => setErasing([])}
        >
          <p>{t('desk:away.eraseWarning')}</p>
        </ConfirmDialog>
      )}
    </details>
  );
}
