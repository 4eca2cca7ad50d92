import type { LessonEntry } from '../../../course/lesson';
import { nextLesson } from '../../../course/next-lesson';
import { DEFAULT_OPTIONS, FIRST_BOARDS_UP_TO, type GameId, type GameOptions } from '../../../games/options';
import type { Level } from '../../../learning/skills';
import type { PlayRequest } from '../play-request';
import { MENU } from '../../../games/menu';
import { answersBehind, overallLevel } from '../../../learning/estimates';
import type { Child } from '../../../learning/progress';
import { COURSE } from '../../../files/course-index';
import { ownLessons } from '../../../files/own-lessons';
import { tutorsChoice } from '../../../files/tutors-choice';
import { assignedTo } from '../../../progress/assignments';
import { GUEST } from '../../../progress/store';
import type { Services } from '../../kit/services';

/** Whose home screen this is; undefined for a guest's. */
export function currentChild({ host, progress, preferences }: Services): Child | undefined {
  const id = host.learner ?? preferences.current.value.lastChild;
  return progress.children().find((child) => child.id === id);
}

export const lessonsDone = ({ progress }: Services, child: Child | undefined): readonly string[] =>
  progress.completedLessons(child?.id ?? GUEST);

/** Nothing is known of a guest, so she is offered the beginning. */
function levelOf({ settings, progress }: Services, child: Child | undefined): Level {
  return settings.level ?? child?.pinnedLevel ?? (child ? overallLevel(progress.estimates(child.id)) : 1);
}

/** What set-up offers first: a young child gets the first board. */
export function freePlayFor(services: Services, child: Child | undefined, game: GameId): PlayRequest {
  const level = levelOf(services, child);
  const isYoung = level <= FIRST_BOARDS_UP_TO;
  const options: GameOptions = {
    ...DEFAULT_OPTIONS,
    ...(isYoung && { rules: 'mini', openHands: true }),
    ...(services.preferences.current.peek().whiteboard && { openHands: true }),
  };
  return { kind: 'free', game, options, minutes: null, rollOff: false, youngestStarts: true };
}

export function lessonFor(services: Services, child: Child | undefined): LessonEntry | undefined {
  const { progress, settings } = services;
  if (!child)
    return nextLesson(COURSE, {
      level: levelOf(services, child),
      completed: lessonsDone(services, child),
      assigned: null,
    });
  const known = [...COURSE, ...ownLessons(progress)];
  const assigned = assignedTo(progress, child).find((id) => known.some((one) => one.id === id)) ?? null;
  return tutorsChoice(progress, child, assigned, settings.level ?? child.pinnedLevel);
}

/** Offered beside her lesson: the game or the check that an adult has planned, or the check to a child who is new and has begun nothing. */
export function extraFor(services: Services, child: Child, hasBegun = false): PlayRequest | undefined {
  const { progress, settings } = services;
  const assigned = assignedTo(progress, child);
  const game = MENU.find((id) => assigned.includes(id));
  const isNew = answersBehind(progress.estimates(child.id)) === 0 && (settings.level ?? child.pinnedLevel) === null;
  if (assigned.includes('check') || (isNew && !hasBegun && assigned.length === 0))
    return { kind: 'activity', activity: 'check' };
  return game && freePlayFor(services, child, game);
}

/** Whether several children may take turns here, so that a link must ask who is playing. */
export const isShared = ({ host, progress, settings }: Services): boolean =>
  host.learner === null && (progress.children().length > 0 || settings.who === 'ask');
