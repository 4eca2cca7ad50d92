import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import type { Child } from '../../../learning/progress';
import { SKILLS } from '../../../learning/skills';
import { MAX_NOTE_LENGTH, saveNote, type Note } from '../../../planning/notes';
import { today } from '../../../progress/assignments';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { ConfirmDialog, DateField, Field, notify, Select } from '../kit';

interface Props {
  readonly store: ProgressStore;
  readonly child: Child;
  readonly note?: Note | undefined;
  readonly onClose: () => void;
}

export function NoteDialog({ store, child, note, onClose }: Props) {
  const [draft, setDraft] = useState<Note>(
    () => note ?? { address: { child: child.id, name: store.newId() }, day: today(store), text: '', skill: null },
  );
  const skills = SKILLS.map((skill) => [skill, t(`reports:skills.${skill}.name`)] as const);
  return (
    <ConfirmDialog
      title={playerName(child)}
      label={t('desk:save')}
      disabled={draft.text.trim() === '' || draft.day === ''}
      onConfirm={() => notify(t('desk:notes.saved'), saveNote(store, draft))}
      onClose={onClose}
    >
      <Field label={t('desk:notes.text')}>
        <textarea
          rows={4}
          maxLength={MAX_NOTE_LENGTH}
          value={draft.text}
          placeholder={t('desk:notes.example')}
          onInput={({ currentTarget }) => setDraft({ ...draft, text: currentTarget.value })}
        />
      </Field>
      <div class="desk-columns children-pair">
        <Select<string | null>
          label={t('reports:column.skill')}
          value={draft.skill}
          options={[[null, t('desk:notes.anySkill')], ...skills]}
          onChange={(skill) => setDraft({ ...draft, skill })}
        />
        <DateField label={t('reports:column.date')} value={draft.day} onChange={(day) => setDraft({ ...draft, day })} />
      </div>
      <p class="desk-muted">{t('desk:notes.about')}</p>
    </ConfirmDialog>
  );
}
