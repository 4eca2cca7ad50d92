import type { Lesson } from '../../../course/lesson';
import type { Child } from '../../../learning/progress';
import { lessonFor } from '../../child/home/current-child';
import type { Services } from '../../kit/services';

/** The lesson that her home screen offers. */
export function nextLessonOf(services: Services, lessons: readonly Lesson[], child: Child): Lesson | undefined {
  const offered = lessonFor(services, child);
  return lessons.find(({ id }) => id === offered?.id);
}
