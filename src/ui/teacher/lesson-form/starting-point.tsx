import { useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import type { Message } from '../../../learning/message';
import { MAX_LESSON_BYTES, readLessonFile } from '../../../files/lesson-file';
import { inLanguage, phrase, t } from '../../../i18n/index';
import { FileButton, Select, type OpenedFile } from '../kit';
import { BLANK, type Draft } from './draft';

interface Props {
  readonly lessons: readonly Lesson[];
  readonly draft: Draft;
  readonly onStart: (draft: Draft) => void;
}

export function StartingPoint({ lessons, draft, onStart }: Props) {
  const [refusal, setRefusal] = useState<{ file: string; problems: readonly Message[] } | null>(null);

  function start(source: Draft['source'], base: Lesson) {
    setRefusal(null);
    onStart({ source, base, changes: {} });
  }

  function open([file]: readonly OpenedFile[]) {
    if (!file) return;
    const reading = readLessonFile(file.content);
    if (reading.ok) start('file', reading.lesson);
    else setRefusal({ file: file.name, problems: reading.problems });
  }

  const opened = draft.source === 'file' ? [draft.base] : [];
  return (
    <section class="desk-card">
      <div class="desk-row bottom lesson-start">
        <Select
          label={t('lesson-form:start.label')}
          value={draft.base}
          options={[
            ...opened.map((one) => [one, t('lesson-form:start.file', { title: inLanguage(one.title) })] as const),
            ...lessons.map((one) => [one, `${one.level}. ${inLanguage(one.title)}`] as const),
            [BLANK.base, t('lesson-form:start.blank')],
          ]}
          onChange={(base) => start(base === BLANK.base ? 'blank' : 'course', base)}
        />
        <FileButton label={t('lesson-form:start.open')} accept=".json,.txt" limit={MAX_LESSON_BYTES} onFiles={open} />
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
