import { useMemo, useState } from 'preact/hooks';
import type { Lesson } from '../../../course/lesson';
import type { Changes } from '../../../course/revise';
import { ownLessons } from '../../../files/own-lessons';
import { LESSONS } from '../../../files/shipped-lessons';
import { inLanguage, language, t } from '../../../i18n/index';
import { deleteLesson, saveLesson } from '../../../progress/lesson-edits';
import type { ProgressStore } from '../../../progress/store';
import { notify } from '../kit';
import { BLANK, isSame, lessonOf, storedDraft, storeDraft, type Draft } from './draft';

/** The lesson in the form. Each change is saved at once, among the teacher's own lessons. */
export function useDraft(store: ProgressStore) {
  const own = ownLessons(store);
  const ownWith = (id: string) => own.find((one) => one.id === id);
  const newId = () => `own-${store.newId()}`;
  const build = (draft: Draft) =>
    lessonOf(draft, [...LESSONS, ...ownLessons(store)], { [language.value]: t('lesson-form:untitled') });
  const from = (base: Lesson): Draft => ({ base, changes: {}, id: ownWith(base.id) ? base.id : newId() });

  const [draft, setDraft] = useState(() => {
    const left = storedDraft(store.storage);
    const saved = left && ownWith(left.id);
    // The saved lesson may have been changed since, in another tab or by a merge.
    if (saved) return isSame(saved, build(left)) ? left : from(saved);
    return from(LESSONS.find(({ id }) => id === left?.base.id) ?? LESSONS[0] ?? BLANK);
  });
  const lesson = useMemo(() => build(draft), [draft, language.value]);

  function show(next: Draft) {
    storeDraft(store.storage, next);
    setDraft(next);
  }

  function change(changes: Changes) {
    const next = { ...draft, changes: { ...draft.changes, ...changes } };
    const [built, saved] = [build(next), ownWith(draft.id)];
    if (built.id === draft.id) saveLesson(store, built);
    // It is the course's lesson again, so its copy goes, unless a child has been set it.
    else if (saved && !store.children().some(({ nextLesson }) => nextLesson === saved.id)) deleteLesson(store, saved);
    show(next);
  }

  /** Says what was done, and offers to undo it and come back to this draft. */
  function replace(next: Draft, text: string, undo: () => void) {
    show(next);
    notify(text, () => {
      undo();
      show(draft);
    });
  }

  function keep(kept: Lesson, key: string) {
    const text = t(key, { title: inLanguage(kept.title) });
    replace({ base: kept, changes: {}, id: kept.id }, text, saveLesson(store, kept));
  }

  const asNew = (base: Lesson) => build({ base: { ...base, id: BLANK.id }, changes: {}, id: newId() });

  return {
    draft,
    lesson,
    own,
    isSaved: ownWith(lesson.id) !== undefined,
    change,
    start: (base: Lesson) => show(from(base)),
    /** A file keeps its id, under which its progress is kept, unless that is a different lesson's in the course. */
    open(file: Lesson) {
      const shipped = LESSONS.find(({ id }) => id === file.id);
      if (shipped && Object.entries(shipped).every(([field, value]) => isSame(value, file[field as keyof Lesson])))
        show(from(shipped));
      else if (shipped || file.id === BLANK.id) keep(asNew(file), 'lesson-form:own.added');
      else keep(file, ownWith(file.id) ? 'lesson-form:own.replaced' : 'lesson-form:own.added');
    },
    copy: () => keep(asNew(lesson), 'lesson-form:own.added'),
    remove: () => {
      const text = t('lesson-form:own.deleted', { title: inLanguage(lesson.title) });
      replace(from(LESSONS[0] ?? BLANK), text, deleteLesson(store, lesson));
    },
  };
}

export type DraftForm = ReturnType<typeof useDraft>;
