import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import type { Message } from '../../../learning/message';
import { MAX_LESSON_BYTES, readLessonFile } from '../../../files/lesson-file';
import { LESSONS } from '../../../files/shipped-lessons';
import { phrase, t } from '../../../i18n/index';
import { Button, FileButton, Select, type OpenedFile } from '../kit';
import { lessonLabel } from '../lesson-label';
import { BLANK } from './draft';
import type { DraftForm } from './use-draft';

export function StartingPoint({ form }: { readonly form: DraftForm }) {
  const [refusal, setRefusal] = useState<{ file: string; problems: readonly Message[] } | null>(null);
  const lessons = [...form.own, ...LESSONS];

  function start(id: Lesson['id']) {
    setRefusal(null);
    form.start(lessons.find((one) => one.id === id) ?? BLANK);
  }

  function open([file]: readonly OpenedFile[]) {
    if (!file) return;
    const reading = readLessonFile(file.content);
    setRefusal(reading.ok ? null : { file: file.name, problems: reading.problems });
    if (reading.ok) form.open(reading.lesson);
  }

  return (
    <section class="desk-card">
      <div class="desk-row bottom lesson-start">
        <Select
          label={t('lesson-form:start.label')}
          value={form.isSaved ? form.lesson.id : form.draft.base.id}
          options={[
            ...lessons.map((one) => [one.id, lessonLabel(one)] as const),
            [BLANK.id, t('lesson-form:start.blank')],
          ]}
          onChange={start}
        />
        <FileButton label={t('lesson-form:start.open')} accept=".json,.txt" limit={MAX_LESSON_BYTES} onFiles={open} />
      </div>
      <p class="desk-muted" role="status">
        {t(form.isSaved ? 'lesson-form:own.saved' : 'lesson-form:own.willSave')}
      </p>
      <div class="desk-row">
        <Button label={t('lesson-form:own.copy')} onClick={form.copy} />
        <Button look="danger" label={t('desk:act.delete')} disabled={!form.isSaved} onClick={form.remove} />
      </div>
      {refusal && (
        <div class="desk-note error" role="alert">
          <strong>{t('lesson-form:start.refused', { file: refusal.file })}</strong>
          {refusal.problems.map((problem, index) => (
            <p key={index}>{phrase(problem)}</p>
          ))}
        </div>
      )}
    </section>
  );
}
