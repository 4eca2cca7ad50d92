import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { at } from '../../../core/lists';
import type { Child } from '../../../learning/progress';
import { t } from '../../../i18n/index';
import { enqueue, queueOfChild } from '../../../planning/queues';
import { mergeChildren, undoAll } from '../../../progress/class-edits';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { Button, ChildLabel, ConfirmDialog, notify, Select } from '../kit';
import { lessonLabel } from '../lesson-label';
import { announce, change } from './change';
import { AgeField, GroupField, LessonField, LevelField, whoText } from './fields';

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  /** At least one. */
  readonly chosen: readonly Child[];
  readonly onDone: () => void;
}

const FIELDS = ['nextLesson', 'pinnedLevel', 'age', 'group'] as const;
type SharedField = (typeof FIELDS)[number];
type DialogProps = Props & { readonly onClose: () => void };

export function SelectionBar(props: Props) {
  const { store, chosen, onDone } = props;
  const [open, setOpen] = useState<SharedField | 'merge' | 'queue' | null>(null);
  const close = () => setOpen(null);

  function remove(how: 'archived' | 'deleted') {
    change(store, chosen, { [how]: true }, how);
    onDone();
  }

  return (
    <div class="children-bar desk-row" role="group" aria-label={t('desk:children.chosen', { count: chosen.length })}>
      <strong>{t('desk:children.chosen', { count: chosen.length })}</strong>
      {FIELDS.filter((field) => field !== 'group' || store.children().length > 1).map((field) => (
        <Button key={field} label={t(`desk:act.${field}`)} onClick={() => setOpen(field)} />
      ))}
      <Button label={t('desk:queue.add')} onClick={() => setOpen('queue')} />
      {chosen.length === 2 && <Button label={t('desk:act.merge')} onClick={() => setOpen('merge')} />}
      <Button label={t('desk:act.archive')} onClick={() => remove('archived')} />
      <Button look="danger" label={t('desk:act.delete')} onClick={() => remove('deleted')} />
      {open === 'merge' ? (
        <MergeDialog {...props} onClose={close} />
      ) : open === 'queue' ? (
        <QueueDialog {...props} onClose={close} />
      ) : (
        open && <SetDialog {...props} field={open} onClose={close} />
      )}
    </div>
  );
}

function SetDialog({ store, lessons, chosen, field, onDone, onClose }: DialogProps & { readonly field: SharedField }) {
  const [draft, setDraft] = useState(at(chosen, 0));

  function save() {
    const value = field === 'group' ? draft.group.trim() : draft[field];
    change(store, chosen, { [field]: value }, field === 'nextLesson' && value ? 'assigned' : 'saved');
    onDone();
  }

  return (
    <ConfirmDialog title={whoText(chosen)} label={t('desk:save')} onConfirm={save} onClose={onClose}>
      {field === 'nextLesson' && (
        <LessonField
          lessons={lessons}
          value={draft.nextLesson}
          onChange={(nextLesson) => setDraft({ ...draft, nextLesson })}
        />
      )}
      {field === 'pinnedLevel' && (
        <LevelField value={draft.pinnedLevel} onChange={(pinnedLevel) => setDraft({ ...draft, pinnedLevel })} />
      )}
      {field === 'age' && <AgeField value={draft.age} onChange={(age) => setDraft({ ...draft, age })} />}
      {field === 'group' && (
        <GroupField among={store.children()} value={draft.group} onChange={(group) => setDraft({ ...draft, group })} />
      )}
      <p class="desk-muted">{t(`desk:help.${field}`)}</p>
    </ConfirmDialog>
  );
}

function QueueDialog({ store, lessons, chosen, onDone, onClose }: DialogProps) {
  const [id, setId] = useState(at(lessons, 0).id);

  function add() {
    notify(t('desk:queue.added'), undoAll(chosen.map((child) => enqueue(store, queueOfChild(store, child), id))));
    onDone();
  }

  return (
    <ConfirmDialog title={whoText(chosen)} label={t('desk:queue.add')} onConfirm={add} onClose={onClose}>
      <Select
        label={t('reports:column.lesson')}
        value={id}
        options={lessons.map((lesson) => [lesson.id, lessonLabel(lesson)] as const)}
        onChange={setId}
      />
      <p class="desk-muted">{t('desk:queue.about')}</p>
    </ConfirmDialog>
  );
}

function MergeDialog({ store, chosen, onDone, onClose }: DialogProps) {
  const [kept, setKept] = useState(at(chosen, 0));

  function merge() {
    const ids = chosen.map(({ id }) => id);
    announce(store, t('desk:done.merged', { who: playerName(kept) }), () => mergeChildren(store, ids, kept.id));
    onDone();
  }

  return (
    <ConfirmDialog title={t('desk:merge.title')} label={t('desk:act.merge')} onConfirm={merge} onClose={onClose}>
      <p>{t('desk:merge.about')}</p>
      <fieldset>
        <legend>{t('desk:merge.keep')}</legend>
        {chosen.map((child) => (
          <label key={child.id} class="desk-check">
            <input type="radio" name="kept" checked={child.id === kept.id} onChange={() => setKept(child)} />
            <ChildLabel child={child}>{child.group}</ChildLabel>
          </label>
        ))}
      </fieldset>
    </ConfirmDialog>
  );
}
