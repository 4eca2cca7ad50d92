import { levelsOf, type Estimates } from '../learning/estimates';
import { secureLevel, triesAt } from '../learning/skill-summary';
import { SKILL_SPANS, type Level, type Skill } from '../learning/skills';
import type { LessonEntry } from './lesson';

export interface Known {
  readonly estimates: Estimates;
  /** An adult has set her level, so her ratings have no say in it. */
  readonly isPinned: boolean;
  /** The ids of the last few lessons that she began, oldest first. */
  readonly recent: readonly string[];
}

export interface CoursePlace {
  readonly level: Level;
  readonly completed: readonly string[];
  /** The id of a lesson that an adult has set. The store clears it when she completes that lesson. */
  readonly assigned: string | null;
  /** Nothing is known of a guest, who takes the lessons in order. */
  readonly known?: Known;
}

export const inCourseOrder = <L extends LessonEntry>(lessons: readonly L[]): L[] =>
  [...lessons].sort((a, b) => a.level - b.level || a.order - b.order || (a.id < b.id ? -1 : 1));

/** The ideas that each skill is built on. */
const BUILT_ON: Readonly<Record<Skill, readonly Skill[]>> = {
  pips: ['count'],
  sort: ['count'],
  count: ['pips'],
  'count-on': ['order', 'count'],
  add: ['bonds', 'count-on', 'count'],
  subtract: ['bonds', 'count'],
  compare: ['order', 'count'],
  bonds: ['add', 'pips'],
  order: ['count-on', 'count'],
  equal: ['compare'],
  tens: ['bonds', 'order'],
  stories: ['add', 'subtract'],
  write: ['pips'],
};

/** The tutor aims at four first tries in five, so half is well below what it expects. */
const STUCK = { tries: 5, share: 0.5 };

/** The lesson that an adult has set, even a repeat, or else the tutor's. Undefined only when there are no lessons. */
export function nextLesson<L extends LessonEntry>(lessons: readonly L[], place: CoursePlace): L | undefined {
  const course = inCourseOrder(lessons);
  const assigned = course.find(({ id }) => id === place.assigned);
  return assigned ?? (place.known && tutored(course, place, place.known)) ?? inOrder(course, place);
}

/** The first new one at her level or above, then the nearest below; with all complete, her own level again. */
function inOrder<L extends LessonEntry>(course: readonly L[], { level, completed, known }: CoursePlace): L | undefined {
  const ahead = course.filter((lesson) => lesson.level >= level);
  const behind = course.filter((lesson) => lesson.level < level).sort((a, b) => b.level - a.level);
  const all = [...ahead, ...behind];
  return all.find(({ id }) => !completed.includes(id)) ?? all.find(({ id }) => !known?.recent.includes(id)) ?? all[0];
}

function tutored<L extends LessonEntry>(course: readonly L[], place: CoursePlace, known: Known): L | undefined {
  const { estimates, isPinned, recent } = known;
  const [lastId, earlierId] = [...recent].reverse();
  const last = course.find(({ id }) => id === lastId);
  const isNew = ({ id }: L) => !place.completed.includes(id);
  // One that she has left unfinished is offered once more, but never a third time running.
  const open = course.filter((lesson) => lesson !== last || (isNew(lesson) && earlierId !== lastId));
  const taught = open.flatMap((lesson) => (lesson.skills[0] ? { lesson, skill: lesson.skills[0] } : []));
  type Taught = (typeof taught)[number];
  const first = (isRight: (one: Taught) => boolean) => taught.find(isRight)?.lesson;

  // One bad day takes her down a level at most.
  const level = isPinned || !last ? place.level : Math.max(place.level, last.level - 1);
  const levels = levelsOf(estimates);
  const levelIn = (skill: Skill) => (isPinned ? level : levels[skill]);
  const isSecure = ({ lesson, skill }: Taught) => secureLevel(estimates, skill) >= lesson.level;
  const isReady = ({ lesson, skill }: Taught) => levelIn(skill) >= lesson.level - 1;
  const isAhead = (one: Taught) => isSecure(one) && levelIn(one.skill) > one.lesson.level;
  const isDue = (one: Taught) => isNew(one.lesson) && isReady(one) && !isAhead(one);

  /** The idea before the one that she is stuck on, in another form. */
  function stepBack(): L | undefined {
    const [skill] = last?.skills ?? [];
    if (!last || !skill) return undefined;
    const { right, all } = triesAt(estimates, skill, last.level);
    const isStuck = levelIn(skill) < last.level - 1 || (all >= STUCK.tries && right / all <= STUCK.share);
    const earlier = taught.filter(({ lesson }) => course.indexOf(lesson) < course.indexOf(last));
    const easier = earlier.filter((one) => [skill, ...BUILT_ON[skill]].includes(one.skill) && isReady(one));
    return isStuck ? easier.filter(({ lesson }) => !recent.includes(lesson.id)).pop()?.lesson : undefined;
  }

  /** Whatever is not yet secure at her own level in it, and has waited longest; each of its lessons in turn. */
  function practice(): L | undefined {
    const fitting = taught.filter(
      ({ lesson, skill }) =>
        lesson.level === Math.min(levelIn(skill), SKILL_SPANS[skill][1]) && !recent.includes(lesson.id),
    );
    const waited = ({ skill }: Taught) => estimates[skill].at ?? 0;
    const [most] = [...fitting].sort((a, b) => Number(isSecure(a)) - Number(isSecure(b)) || waited(a) - waited(b));
    const same = fitting.filter(({ skill }) => skill === most?.skill);
    return most && same[estimates[most.skill].seen % same.length]?.lesson;
  }

  const isNear = ({ lesson }: Taught) => Math.abs(lesson.level - level) <= 1;
  return (
    stepBack() ??
    first((one) => one.lesson.unit === last?.unit && one.lesson.level <= level && isNear(one) && isDue(one)) ??
    first((one) => one.lesson.level === level && isDue(one)) ??
    first((one) => isNear(one) && isDue(one) && levelIn(one.skill) === one.lesson.level) ??
    practice()
  );
}
