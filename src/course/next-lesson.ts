import type { Level } from '../learning/skills';
import type { Lesson } from './lesson';

export interface CoursePlace {
  readonly level: Level;
  readonly completed: readonly string[];
  /** The id of a lesson that an adult has set. The store clears it when she completes that lesson. */
  readonly assigned: string | null;
}

export const inCourseOrder = (lessons: readonly Lesson[]): Lesson[] =>
  [...lessons].sort((a, b) => a.level - b.level || a.order - b.order || (a.id < b.id ? -1 : 1));

/**
 * The lesson that an adult has set, even a repeat; then the first new one at her level or above; then the nearest
 * new one below. With the course complete she starts her own level again. Undefined only when there are no lessons.
 */
export function nextLesson(lessons: readonly Lesson[], place: CoursePlace): Lesson | undefined {
  const course = inCourseOrder(lessons);
  const ahead = course.filter(({ level }) => level >= place.level);
  const behind = course.filter(({ level }) => level < place.level).sort((a, b) => b.level - a.level);
  const fresh = [...ahead, ...behind].find(({ id }) => !place.completed.includes(id));
  return course.find(({ id }) => id === place.assigned) ?? fresh ?? ahead[0] ?? behind[0];
}
