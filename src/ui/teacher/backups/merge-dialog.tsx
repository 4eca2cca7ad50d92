import { useMemo, useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import type { Backup } from '../../../progress/backup';
import type { Changes } from '../../../progress/merge';
import { findMatches, type Match } from '../../../progress/matches';
import { countNew, mergeClass, previewMerge } from '../../../progress/merge-preview';
import type { ProgressStore } from '../../../progress/store';
import { dropMatchesOfErased } from '../../../storage/erased-matches';
import { playerName } from '../../kit/names';
import { Avatar } from '../../kit/pictures';
import { ChildLabel, ConfirmDialog, notify } from '../kit';
import { forgetStrangers } from '../voice/names';

interface Props {
  readonly title: string;
  readonly store: ProgressStore;
  readonly backups: readonly Backup[];
  readonly changes: Changes;
  readonly onClose: () => void;
}

const LOSSES = ['erased', 'deleted', 'archived'] as const;

/** Says all that a merge will do to the class before it does any of it. */
export function MergeDialog({ title, store, backups, changes, onClose }: Props) {
  const counts = useMemo(() => countNew(store, changes), [store, changes]);
  const matches = useMemo(() => findMatches(store, backups, changes), [store, backups, changes]);
  const [chosen, setChosen] = useState(() => matches.filter(({ isSure }) => isSure));
  const flip = (match: Match) => setChosen(matches.filter((one) => chosen.includes(one) !== (one === match)));
  const preview = previewMerge(store, changes, chosen);
  const totals = {
    newChildren: preview.newChildren,
    newAttempts: counts.attempts,
    ...(counts.lessons > 0 && { newLessons: counts.lessons }),
    ...(counts.plans > 0 && { newPlans: counts.plans }),
  };

  async function merge() {
    notify(t('backups:merge.working'));
    const leftOut = await mergeClass(store, changes, chosen);
    dropMatchesOfErased(store);
    void forgetStrangers(store);
    if (leftOut === null) notify(t('backups:merge.noRoom'));
    else notify(leftOut > 0 ? t('backups:merge.leftOut', { sessions: leftOut }) : t('backups:merge.done'));
  }

  return (
    <ConfirmDialog title={title} label={t('backups:merge.confirm')} onConfirm={() => void merge()} onClose={onClose}>
      <dl class="report-totals">
        {Object.entries(totals).map(([name, total]) => (
          <div key={name}>
            <dt>{t(`backups:merge.${name}`)}</dt>
            <dd>{total}</dd>
          </div>
        ))}
      </dl>
      {LOSSES.filter((loss) => preview[loss].length > 0).map((loss) => (
        <p key={loss} class={`desk-note ${loss === 'erased' ? 'error' : 'warning'}`}>
          {t(`backups:merge.${loss}`, { names: preview[loss].map(playerName).join(', ') })}
        </p>
      ))}
      {matches.length > 0 && (
        <fieldset class="desk-stack tight">
          <legend>{t('backups:merge.matches')}</legend>
          <p class="desk-muted">{t('backups:merge.matchesHelp')}</p>
          <ul class="desk-list backups-people">
            {matches.map((match) => (
              <li key={match.kept.id}>
                <label class="desk-check">
                  <input type="checkbox" checked={chosen.includes(match)} onChange={() => flip(match)} />
                  <ChildLabel child={match.kept}>
                    {[match.kept.group, !match.isSure && namesakeNote(match)].filter(Boolean).join(' · ')}
                  </ChildLabel>
                </label>
              </li>
            ))}
          </ul>
        </fieldset>
      )}
      {preview.pictures.length > 0 && (
        <div class="desk-stack tight">
          <strong>{t('backups:merge.pictures')}</strong>
          <ul class="desk-list backups-people">
            {preview.pictures.map(({ child, avatar }) => (
              <li key={child.id} class="backups-picture">
                <span class="desk-avatar" aria-hidden="true">
                  <Avatar id={child.avatar} />
                </span>
                <span aria-hidden="true">→</span>
                <ChildLabel child={{ avatar, name: playerName(child) }}>{playerName({ avatar })}</ChildLabel>
              </li>
            ))}
          </ul>
        </div>
      )}
      <p class="desk-muted">{t('backups:merge.edits')}</p>
    </ConfirmDialog>
  );
}

const namesakeNote = ({ others }: Match) =>
  t('backups:merge.namesake', { pictures: others.map(({ avatar }) => playerName({ avatar })).join(', ') });
