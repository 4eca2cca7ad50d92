import type { Lesson } from '../../../course/lesson';
import { nextLesson } from '../../../course/next-lesson';
import { overallLevel } from '../../../learning/estimates';
import type { Child } from '../../../learning/progress';
import { offeredLessons, ownLessons } from '../../../files/own-lessons';
import { LESSONS } from '../../../files/shipped-lessons';
import { GUEST } from '../../../progress/store';
import type { Services } from '../../kit/services';

/** Whose home screen this is; undefined for a guest's. */
export function currentChild({ host, progress, preferences }: Services): Child | undefined {
  const id = host.learner ?? preferences.current.value.lastChild;
  return progress.children().find((child) => child.id === id);
}

export const lessonsDone = ({ progress }: Services, child: Child | undefined): readonly string[] =>
  progress.completedLessons(child?.id ?? GUEST);

export function lessonFor(services: Services, child: Child | undefined): Lesson | undefined {
  const ownLevel = child && (child.pinnedLevel ?? overallLevel(services.progress.estimates(child.id)));
  const level = services.settings.level ?? ownLevel ?? 1;
  const assigned = child?.nextLesson ?? null;
  const lessons = offeredLessons([...LESSONS, ...ownLessons(services.progress)], assigned);
  return nextLesson(lessons, { level, completed: lessonsDone(services, child), assigned });
}
