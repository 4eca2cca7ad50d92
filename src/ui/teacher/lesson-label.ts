import type { Lesson } from '../../course/lesson';
import { LESSONS } from '../../files/shipped-lessons';
import { inLanguage } from '../../i18n/index';
import { ownLessons } from '../../progress/own-lessons';
import type { ProgressStore } from '../../progress/store';

export const isInCourse = ({ id }: Lesson): boolean => LESSONS.some((shipped) => shipped.id === id);

/** For a list to choose from: a star marks the teacher's own. */
export const lessonLabel = (lesson: Lesson): string =>
  `${isInCourse(lesson) ? '' : '★ '}${lesson.level}. ${inLanguage(lesson.title)}`;

/** All that a child may have played, deleted ones too. */
export const everyLesson = (store: ProgressStore): Lesson[] => [
  ...LESSONS,
  ...ownLessons(store, { withDeleted: true }),
];
