import { INDEX, UNIT_FILES } from 'virtual:lessons/index';
import { withDefaults, type Lesson, type LessonEntry } from '../course/lesson';
import { inCourseOrder } from '../course/next-lesson';

/** Every shipped lesson, in order. The rest of one arrives with `loadLesson`. */
export const COURSE: readonly LessonEntry[] = inCourseOrder(INDEX.map(withDefaults));

export const isInCourse = ({ id }: Pick<Lesson, 'id'>): boolean => COURSE.some((shipped) => shipped.id === id);

const loaded = new Map<string, Lesson>();

/** An entry that is not the course's own is a whole lesson already. */
export async function loadLesson(entry: LessonEntry): Promise<Lesson> {
  if (!COURSE.includes(entry)) return withDefaults(entry);
  const files = await UNIT_FILES[entry.unit ?? 'other']?.();
  const lesson = withDefaults(files?.default.find(({ id }) => id === entry.id) ?? entry);
  loaded.set(lesson.id, lesson);
  return lesson;
}

/** Whether it is a shipped lesson, unedited, that this page has loaded. */
export const isAsLoaded = (lesson: Lesson): boolean => JSON.stringify(loaded.get(lesson.id)) === JSON.stringify(lesson);
