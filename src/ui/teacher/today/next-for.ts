import type { Lesson } from '../../../course/lesson';
import type { Child } from '../../../learning/progress';
import { assignedTo, plannedFor } from '../../../progress/assignments';
import type { PlanEntry } from '../../../progress/kinds/plan';
import type { PlayRequest } from '../../child/play-request';
import { extraFor, lessonFor } from '../../child/home/current-child';
import type { Services } from '../../kit/services';

/** The lesson that her home screen offers. */
export function nextLessonOf(services: Services, lessons: readonly Lesson[], child: Child): Lesson | undefined {
  const offered = lessonFor(services, child);
  return lessons.find(({ id }) => id === offered?.id);
}

interface Next {
  readonly request: PlayRequest;
  readonly entry: PlanEntry;
  /** Who chose it. */
  readonly source: 'queue' | 'plan' | 'tutor';
}

/** On a game day or a check day, that comes before the tutor's lesson, though not before one that she has been set. */
export function nextFor(services: Services, lessons: readonly Lesson[], child: Child): Next | undefined {
  const lesson = nextLessonOf(services, lessons, child);
  const planned = plannedFor(services.progress, child);
  const isSet = assignedTo(services.progress, child).some((id) => id === lesson?.id);
  const extra = !isSet && planned && extraFor(services, child);
  if (extra) return { request: extra, entry: planned, source: 'plan' };
  const source = planned?.id === lesson?.id ? 'plan' : isSet ? 'queue' : 'tutor';
  return lesson && { request: { kind: 'lesson', lesson }, entry: { kind: 'lesson', id: lesson.id }, source };
}
