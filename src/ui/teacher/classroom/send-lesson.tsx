import { batch } from '@preact/signals';
import { useState } from 'preact/hooks';
import { at, unique } from '../../../core/lists';
import type { Lesson } from '../../../course/lesson';
import { inLanguage, t } from '../../../i18n/index';
import type { ProgressStore } from '../../../progress/store';
import type { ClassLink } from '../../../sync/class-link';
import { playerName } from '../../kit/names';
import { ConfirmDialog, notify, Select } from '../kit';
import { lessonLabel } from '../lesson-label';
import type { Room } from './use-room';

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  readonly room: Room;
  readonly link: ClassLink;
  /** Who is chosen at first; null for everyone. */
  readonly child: string | null;
  readonly onClose: () => void;
}

const EVERYONE = 'all';

export function SendLesson({ store, lessons, room, link, child, onClose }: Props) {
  const [lessonId, setLessonId] = useState(at(lessons, 0).id);
  const [whom, setWhom] = useState(child === null ? EVERYONE : `child ${child}`);
  const everyone = store.children();
  const groups = unique(everyone.map(({ group }) => group)).filter(Boolean);
  const chosen = everyone.filter(({ id, group }) => [EVERYONE, `child ${id}`, `group ${group}`].includes(whom));

  /** It is also set as her next lesson, so it waits for a child who is at no tablet now. */
  async function send() {
    batch(() => chosen.forEach(({ id }) => store.updateChild(id, { nextLesson: lessonId })));
    await link.sync();
    const children = whom === EVERYONE ? null : chosen.flatMap(({ ids }) => ids);
    const title = inLanguage(lessons.find(({ id }) => id === lessonId)?.title ?? {});
    if (await room.order('send-lesson', { lesson: lessonId, children })) notify(t('classroom:send.done', { title }));
  }

  return (
    <ConfirmDialog
      title={t('classroom:send.title')}
      label={t('classroom:send.confirm')}
      onConfirm={() => void send()}
      onClose={onClose}
    >
      <Select
        label={t('classroom:send.lesson')}
        value={lessonId}
        options={lessons.map((lesson) => [lesson.id, lessonLabel(lesson)])}
        onChange={setLessonId}
      />
      <Select
        label={t('classroom:send.whom')}
        value={whom}
        options={[
          [EVERYONE, t('classroom:send.everyone')],
          ...groups.map((group) => [`group ${group}`, t('classroom:send.group', { group })] as const),
          ...everyone.map((one) => [`child ${one.id}`, playerName(one)] as const),
        ]}
        onChange={setWhom}
      />
      <p class="desk-muted">{t('classroom:send.about')}</p>
    </ConfirmDialog>
  );
}
