import type { LessonEntry } from '../course/lesson';
import { nextLesson } from '../course/next-lesson';
import { overallLevel } from '../learning/estimates';
import type { Child } from '../learning/progress';
import type { Level } from '../learning/skills';
import type { ProgressStore } from '../progress/store';
import { COURSE } from './course-index';
import { ownLessons } from './own-lessons';

/** Her next lesson. Of the teacher's own, she is offered only the one that is `assigned`. `level` overrides her pin. */
export function tutorsChoice(
  store: ProgressStore,
  child: Child,
  assigned: string | null = child.nextLesson,
  level: Level | null = child.pinnedLevel,
): LessonEntry | undefined {
  const estimates = store.estimates(child.id);
  return nextLesson([...COURSE, ...ownLessons(store).filter(({ id }) => id === assigned)], {
    level: level ?? overallLevel(estimates),
    completed: store.completedLessons(child.id),
    assigned,
    known: { estimates, isPinned: level !== null, recent: store.recentLessons(child.id).map(([, id]) => id) },
  });
}
