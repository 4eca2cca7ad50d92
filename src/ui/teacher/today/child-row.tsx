import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { isAway, setAway } from '../../../planning/routine';
import type { ChildReport } from '../../../progress/report';
import { playerName } from '../../kit/names';
import { Glyph } from '../../kit/pictures';
import { useServices } from '../../kit/services';
import { Button, ChildLabel, IconButton } from '../kit';
import { NoteDialog } from '../notes/note-dialog';
import type { PageProps } from '../page';
import { EntryLabel } from '../plan/entries';
import { nextFor } from './next-for';

/** More would not be acted on today. */
const MOST_NEEDS = 2;

/** `report` covers today alone. */
export function ChildRow({
  store,
  lessons,
  goTo,
  play,
  report: { child, seen },
}: PageProps & { readonly report: ChildReport }) {
  const [isNoting, setNoting] = useState(false);
  const next = nextFor(useServices(), lessons, child);
  const [name, away] = [playerName(child), isAway(store, child.id)];
  const needs = seen.needsHelp.slice(0, MOST_NEEDS).map((skill) => t(`reports:skills.${skill}.name`));

  return (
    <li class="today-child" data-away={away}>
      <button type="button" class="report-link" onClick={() => goTo('progress', child.id)}>
        <ChildLabel child={child}>{seen.sessions > 0 && t('plan:today.played', { minutes: seen.minutes })}</ChildLabel>
      </button>
      <div class="today-next">
        {next && <EntryLabel entry={next.entry} lessons={lessons} note={t(`plan:today.source.${next.source}`)} />}
        {needs.length > 0 && (
          <p class="today-needs">
            <Glyph name="helped" /> {t('plan:today.needs', { skills: needs.join(', ') })}
          </p>
        )}
      </div>
      <div class="today-actions">
        <label class="desk-check">
          <input
            type="checkbox"
            aria-label={`${t('plan:today.away')}: ${name}`}
            checked={away}
            onChange={() => setAway(store, child.id, !away)}
          />
          {t('plan:today.away')}
        </label>
        <IconButton icon="pencil" label={`${t('desk:notes.add')}: ${name}`} onClick={() => setNoting(true)} />
        {next && (
          <Button icon="play" label={t('app:play')} about={name} onClick={() => play(next.request, [child.id])} />
        )}
      </div>
      {isNoting && <NoteDialog store={store} child={child} onClose={() => setNoting(false)} />}
    </li>
  );
}
