import * as v from 'valibot';
import { LESSON_VERSIONS, withDefaults, type Lesson, type LessonEntry, type LessonFile } from '../course/lesson';
import { inCourseOrder } from '../course/next-lesson';
import { MENU } from '../games/menu';
import { LEVELS, SKILLS } from '../learning/skills';
import { LESSON } from '../progress/kinds/lesson';
import type { ProgressStore } from '../progress/store';
import { COURSE, isInCourse } from './course-index';

// Each was checked whole when it was made. This only passes by those of a later version, without loading the games.
const playable = v.looseObject({
  version: v.picklist(LESSON_VERSIONS),
  game: v.picklist(MENU),
  level: v.picklist(LEVELS),
  skills: v.array(v.picklist(SKILLS)),
  title: v.record(v.string(), v.string()),
});

function stored({ records }: ProgressStore, withDeleted: boolean): Lesson[] {
  const lessons = records
    .readAll(LESSON)
    .flatMap(({ fields }) => (fields.deleted && !withDeleted ? [] : fields.lesson));
  return inCourseOrder(
    lessons
      .filter((lesson) => v.is(playable, lesson) && !isInCourse(lesson))
      .map((lesson) => withDefaults(lesson as unknown as LessonFile)),
  );
}

/** The teacher's own lessons, from easy to hard. */
export const ownLessons = (store: ProgressStore): Lesson[] => stored(store, false);

/** All that a child may have played, deleted ones too. */
export const everyLesson = (store: ProgressStore): LessonEntry[] => [...COURSE, ...stored(store, true)];
