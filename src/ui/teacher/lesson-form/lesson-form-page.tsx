import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import { isSameTeaching, type Changes } from '../../../course/revise';
import { language, t } from '../../../i18n/index';
import { notify } from '../kit';
import type { PageProps } from '../page';
import { SharePanel } from '../share';
import { BLANK, lessonOf, type Draft } from './draft';
import './lesson-form.css';
import { Preview } from './preview';
import { StartingPoint } from './starting-point';
import { TableFields } from './table-fields';
import { TeachingFields } from './teaching-fields';
import { WordFields } from './word-fields';

/** Kept outside the page, so that a look at another page of the desk loses nothing. */
const kept = signal<Draft | null>(null);

/** What a change has done that the fields do not show. */
function Consequences({ draft: { source, base, changes }, lesson }: { draft: Draft; lesson: Lesson }) {
  const isUnprepared = lesson.positions.length < base.positions.length || (base.example && !lesson.example);
  const keepsOldWords = source !== 'blank' && !isSameTeaching(base, lesson) && !changes.title;
  return (
    <div role="status" class="desk-stack lesson-consequences">
      {isUnprepared && <p class="desk-note">{t('lesson-form:unprepared')}</p>}
      {keepsOldWords && <p class="desk-note">{t('lesson-form:oldWords')}</p>}
    </div>
  );
}

export function LessonFormPage({ lessons }: PageProps) {
  const [first] = lessons;
  const opening = useMemo<Draft>(() => (first ? { source: 'course', base: first, changes: {} } : BLANK), [first]);
  const draft = kept.value ?? opening;
  const code = language.value;
  const lesson = useMemo(() => lessonOf(draft, { [code]: t('lesson-form:untitled') }), [draft, code]);
  const change = (changes: Changes) => void (kept.value = { ...draft, changes: { ...draft.changes, ...changes } });

  function start(next: Draft) {
    kept.value = next;
    if (Object.keys(draft.changes).length > 0) notify(t('lesson-form:start.replaced'), () => (kept.value = draft));
  }

  return (
    <>
      <div class="desk-stack tight">
        <h2>{t('lesson-form:title')}</h2>
        <p class="desk-muted">{t('lesson-form:about')}</p>
      </div>
      <div class="lesson-form">
        <div class="desk-stack">
          <StartingPoint lessons={lessons} draft={draft} onStart={start} />
          <TeachingFields lesson={lesson} change={change} />
          <Consequences draft={draft} lesson={lesson} />
          <TableFields lesson={lesson} change={change} />
          <WordFields lesson={{ ...draft.base, ...draft.changes }} change={change} />
        </div>
        <Preview lesson={lesson} />
      </div>
      <h2>{t('lesson-form:share')}</h2>
      <SharePanel lesson={lesson} />
    </>
  );
}
