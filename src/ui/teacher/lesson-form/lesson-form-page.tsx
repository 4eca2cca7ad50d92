import type { Lesson } from '../../../course/lesson';
import { isSameTeaching } from '../../../course/revise';
import { t } from '../../../i18n/index';
import type { PageProps } from '../page';
import { SharePanel } from '../share';
import { ActivityFields } from './activity-fields';
import { BLANK, titleOf, type Draft } from './draft';
import './lesson-form.css';
import { Preview } from './preview';
import { StartingPoint } from './starting-point';
import { TableFields } from './table-fields';
import { TeachingFields } from './teaching-fields';
import { useDraft } from './use-draft';
import { WordFields } from './word-fields';

/** What a change has done that the fields do not show. */
function Consequences({ draft: { base, changes }, lesson }: { draft: Draft; lesson: Lesson }) {
  const isUnprepared = lesson.positions.length < base.positions.length || (base.example && !lesson.example);
  const keepsOldWords = base.id !== BLANK.id && !isSameTeaching(base, lesson) && !changes.title;
  return (
    <div role="status" class="desk-stack lesson-consequences">
      {isUnprepared && <p class="desk-note">{t('lesson-form:unprepared')}</p>}
      {keepsOldWords && <p class="desk-note">{t('lesson-form:oldWords')}</p>}
    </div>
  );
}

export function LessonFormPage({ store }: PageProps) {
  const form = useDraft(store);
  const { draft, lesson, change } = form;
  return (
    <>
      <div class="desk-stack tight">
        <h2>{t('lesson-form:title')}</h2>
        <p class="desk-muted">{t('lesson-form:about')}</p>
      </div>
      <div class="lesson-form">
        <div class="desk-stack">
          <StartingPoint form={form} />
          <TeachingFields lesson={lesson} change={change} />
          <ActivityFields lesson={lesson} change={change} />
          <Consequences draft={draft} lesson={lesson} />
          <TableFields lesson={lesson} change={change} />
          <WordFields
            lesson={{ ...draft.base, ...draft.changes, activity: lesson.activity, title: titleOf(draft) }}
            change={change}
          />
        </div>
        <Preview lesson={lesson} />
      </div>
      <h2>{t('lesson-form:share')}</h2>
      <SharePanel lesson={lesson} />
    </>
  );
}
