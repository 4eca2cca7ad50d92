import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import type { Child } from '../../../learning/progress';
import { isSkill } from '../../../learning/skills';
import { notesOf, saveNote, type Note } from '../../../planning/notes';
import type { ProgressStore } from '../../../progress/store';
import { dayText } from '../dates';
import { Button, IconButton, notify } from '../kit';
import { NoteDialog } from './note-dialog';

export const noteHeading = ({ day, skill }: Note): string =>
  [dayText(day, 'date'), ...(isSkill(skill) ? [t(`reports:skills.${skill}.name`)] : [])].join(' · ');

export function NotesCard({ store, child }: { readonly store: ProgressStore; readonly child: Child }) {
  const [edited, setEdited] = useState<{ note?: Note } | null>(null);
  return (
    <section class="desk-card">
      <h3>{t('desk:notes.title')}</h3>
      {notesOf(store, child.id).map((note) => (
        <div key={note.address.name} class="desk-line">
          <p>
            <span class="desk-muted">{noteHeading(note)}</span>
            <br />
            {note.text}
          </p>
          <IconButton
            icon="pencil"
            label={`${t('desk:act.edit')}: ${noteHeading(note)}`}
            onClick={() => setEdited({ note })}
          />
          <IconButton
            icon="close"
            label={`${t('desk:act.delete')}: ${noteHeading(note)}`}
            onClick={() => notify(t('desk:notes.removed'), saveNote(store, { ...note, text: '' }))}
          />
        </div>
      ))}
      <div>
        <Button icon="pencil" label={t('desk:notes.add')} onClick={() => setEdited({})} />
      </div>
      {edited && <NoteDialog store={store} child={child} note={edited.note} onClose={() => setEdited(null)} />}
    </section>
  );
}
