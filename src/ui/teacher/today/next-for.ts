import type { Lesson } from '../../../course/lesson';
import type { Child } from '../../../learning/progress';
import { inLanguage, t } from '../../../i18n/index';
import { assignedTo, plannedFor } from '../../../progress/assignments';
import { gameOfRequest, type PlayRequest } from '../../child/play-request';
import { extraFor, lessonFor } from '../../child/home/current-child';
import type { Services } from '../../kit/services';

/** The lesson that her home screen offers. */
export function nextLessonOf(services: Services, lessons: readonly Lesson[], child: Child): Lesson | undefined {
  const offered = lessonFor(services, child);
  return lessons.find(({ id }) => id === offered?.id);
}

/** On a game day or a check day, that comes before the tutor's lesson, though not before one that she has been set. */
export function nextFor(services: Services, lessons: readonly Lesson[], child: Child) {
  const { progress } = services;
  const lesson = nextLessonOf(services, lessons, child);
  const isSet = assignedTo(progress, child).some((id) => id === lesson?.id);
  const extra = !isSet && plannedFor(progress, child) && extraFor(services, child);
  if (extra)
    return { request: extra, title: t(extra.kind === 'free' ? `app:say.game.${gameOfRequest(extra)}` : 'plan:check') };
  return lesson && { request: { kind: 'lesson', lesson } satisfies PlayRequest, title: inLanguage(lesson.title) };
}
