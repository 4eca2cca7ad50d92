import * as v from 'valibot';
import { inCourseOrder } from '../course/next-lesson';
import { LESSON_VERSION, withDefaults, type Lesson, type LessonFile } from '../course/lesson';
import { GAME_IDS } from '../games/options';
import { LEVELS, SKILLS } from '../learning/skills';
import type { Undo } from './class-edits';
import { LESSON } from './kinds/lesson';
import { edit } from './records/editable';
import type { ProgressStore } from './store';

// It was checked whole when it was made. This only passes by what a later version has made, without loading the games.
const playable = v.looseObject({
  version: v.literal(LESSON_VERSION),
  game: v.picklist(GAME_IDS),
  level: v.picklist(LEVELS),
  skills: v.array(v.picklist(SKILLS)),
  title: v.record(v.string(), v.string()),
});

const addressOf = (id: string) => ({ child: '', name: id });

/** The teacher's own lessons, from easy to hard. */
export const ownLessons = ({ records }: ProgressStore, { withDeleted = false } = {}): Lesson[] =>
  inCourseOrder(
    records
      .readAll(LESSON)
      .filter(({ fields }) => (withDeleted || !fields.deleted) && v.is(playable, fields.lesson))
      .map(({ fields }) => withDefaults(fields.lesson as unknown as LessonFile)),
  );

function change(store: ProgressStore, lesson: Lesson, deleted: boolean): Undo {
  const address = addressOf(lesson.id);
  const fields = { lesson: { ...lesson }, deleted };
  const write = (changes: Partial<typeof before.fields>) =>
    store.records.add(LESSON, address, edit(store.records.read(LESSON, address) ?? before, changes, store.now()));
  const before: ReturnType<typeof LESSON.decode> = store.records.read(LESSON, address) ?? {
    fields: { lesson: { id: lesson.id }, deleted: true },
    edited: {},
  };
  write(fields);
  return () => write(before.fields);
}

export const saveLesson = (store: ProgressStore, lesson: Lesson): Undo => change(store, lesson, false);

export const deleteLesson = (store: ProgressStore, lesson: Lesson): Undo => change(store, lesson, true);

/**
 * Keeps the title of a lesson that came by a link, for this device's reports. It is not listed, and has no stamps,
 * so the teacher's own copy wins in any merge.
 */
export function noteLesson({ records }: ProgressStore, lesson: Lesson): void {
  if (!records.read(LESSON, addressOf(lesson.id)))
    records.add(LESSON, addressOf(lesson.id), { fields: { lesson: { ...lesson }, deleted: true }, edited: {} });
}
