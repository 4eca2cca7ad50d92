import { useState } from 'preact/hooks';
import { AVATARS } from '../../../art/avatars';
import type { Lesson } from '../../../course/lesson';
import type { ChildDetails } from '../../../learning/progress';
import { t } from '../../../i18n/index';
import { changeChildren } from '../../../progress/class-edits';
import type { Member } from '../../../progress/members';
import { isPictureFree } from '../../../progress/pictures';
import type { ProgressStore } from '../../../progress/store';
import { playerName } from '../../kit/names';
import { Avatar } from '../../kit/pictures';
import { Button, ConfirmDialog } from '../kit';
import { announce, change } from './change';
import { AgeField, GroupField, LessonField, LevelField, TextField } from './fields';

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  readonly child: Member;
  readonly onClose: () => void;
  readonly onRecord: () => void;
}

export function ChildEditor({ store, lessons, child, onClose, onRecord }: Props) {
  // Only what was touched is saved, so a change made meanwhile in another tab stays.
  const [changes, setChanges] = useState<ChildDetails>({});
  const draft = { ...child, ...changes };
  const set = (more: ChildDetails) => setChanges((sofar) => ({ ...sofar, ...more }));
  const others = store.children().filter(({ id }) => id !== child.id);
  const free = AVATARS.filter((avatar) => avatar === draft.avatar || isPictureFree({ ...draft, avatar }, others));

  const save = () =>
    change(store, [child], { ...changes, name: draft.name.trim(), group: draft.group.trim() }, 'saved');
  const closing = (act: () => void) => () => {
    onClose();
    act();
  };
  function record() {
    if (Object.keys(changes).length > 0) save();
    onRecord();
  }
  const separate = () =>
    announce(store, t('desk:done.separated'), () => changeChildren(store, child.ids, { mergedInto: null }));

  return (
    <ConfirmDialog title={playerName(child)} label={t('desk:save')} onConfirm={save} onClose={onClose}>
      <TextField label={t('desk:child.name')} value={draft.name} onChange={(name) => set({ name })} />
      <div class="desk-columns children-pair">
        {(others.length > 0 || child.group) && (
          <GroupField among={others} value={draft.group} onChange={(group) => set({ group })} />
        )}
        <AgeField value={draft.age} onChange={(age) => set({ age })} />
      </div>
      <LevelField value={draft.pinnedLevel} onChange={(pinnedLevel) => set({ pinnedLevel })} />
      <LessonField lessons={lessons} value={draft.nextLesson} onChange={(nextLesson) => set({ nextLesson })} />
      <fieldset>
        <legend>{t('desk:child.picture')}</legend>
        <div class="children-pictures">
          {free.map((avatar) => (
            <button
              key={avatar}
              type="button"
              class="desk-button"
              aria-label={playerName({ avatar })}
              aria-pressed={avatar === draft.avatar}
              onClick={() => set({ avatar })}
            >
              <Avatar id={avatar} />
            </button>
          ))}
        </div>
      </fieldset>
      <div class="desk-row">
        <Button icon="microphone" label={t('desk:act.recordName')} onClick={closing(record)} />
        {child.ids.length > 1 && <Button label={t('desk:act.separate')} onClick={closing(separate)} />}
        <Button
          label={t('desk:act.archive')}
          onClick={closing(() => change(store, [child], { archived: true }, 'archived'))}
        />
        <Button
          look="danger"
          label={t('desk:act.delete')}
          onClick={closing(() => change(store, [child], { deleted: true }, 'deleted'))}
        />
      </div>
    </ConfirmDialog>
  );
}
