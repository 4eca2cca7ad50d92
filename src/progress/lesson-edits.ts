import type { Undo } from './class-edits';
import { LESSON } from './kinds/lesson';
import { edit } from './records/editable';
import type { ProgressStore } from './store';

interface Lesson {
  readonly id: string;
}

const addressOf = ({ id }: Lesson) => ({ child: '', name: id });

/** It has no stamps, so any saved copy wins over it. */
const unlisted = (lesson: Lesson) => ({ fields: { lesson: { ...lesson }, deleted: true }, edited: {} });

function change(store: ProgressStore, lesson: Lesson, deleted: boolean): Undo {
  const address = addressOf(lesson);
  const current = () => store.records.read(LESSON, address) ?? unlisted({ id: lesson.id });
  const before = current().fields;
  const write = (fields: typeof before) => store.records.add(LESSON, address, edit(current(), fields, store.now()));
  write({ lesson: { ...lesson }, deleted });
  return () => write(before);
}

export const saveLesson = (store: ProgressStore, lesson: Lesson): Undo => change(store, lesson, false);

export const deleteLesson = (store: ProgressStore, lesson: Lesson): Undo => change(store, lesson, true);

/** Keeps a lesson that came by a link, so that this device's reports have its title. */
export function noteLesson({ records }: ProgressStore, lesson: Lesson): void {
  if (!records.read(LESSON, addressOf(lesson))) records.add(LESSON, addressOf(lesson), unlisted(lesson));
}
