import type { Lesson } from '../../course/lesson';
import { isInCourse } from '../../files/course-index';
import { inLanguage } from '../../i18n/index';

/** For a list to choose from: a star marks the teacher's own. */
export const lessonLabel = (lesson: Lesson): string =>
  `${isInCourse(lesson) ? '' : '★ '}${lesson.level}. ${inLanguage(lesson.title)}`;
