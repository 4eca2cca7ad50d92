import { at, last, range, sum } from '../../src/core/lists';
import { seededRng } from '../../src/core/rng';
import type { Lesson } from '../../src/course/lesson';
import { inCourseOrder, nextLesson } from '../../src/course/next-lesson';
import { levelForAge, observe, overallLevel, startingEstimates, type Estimates } from '../../src/learning/estimates';
import { secureLevel } from '../../src/learning/skill-summary';
import { LEVELS, SKILLS, skillsAt } from '../../src/learning/skills';
import { lessonPlan } from '../../src/session/lesson-plan';
import { growingChild, type GrowingChild, type Pace } from './growing';
import { guessingLearner, type Learner } from './learners';
import { ALL_FORMS, BOT, child } from './players';
import { playSession } from './table';

const WEEKS = 36;
const WEEKDAYS = [0, 2, 4];
const DAYS = range(0, WEEKS - 1).flatMap((week) => WEEKDAYS.map((day) => 7 * week + day));
const DAY = 86_400;
const FIRST_MORNING = Date.UTC(2026, 8, 7, 10) / 1000;
const AGES = [4, 5, 6];
const [CHILD_STREAM, PLAY_STREAM] = [300, 301];

interface Past {
  readonly estimates: Estimates;
  readonly played: readonly Lesson[];
}

/** Chooses each day's lesson. */
export type Teacher = (past: Past, age: number) => Lesson;

export const tutor =
  (lessons: readonly Lesson[]): Teacher =>
  ({ estimates, played }) => {
    const completed = played.map(({ id }) => id);
    const known = { estimates, isPinned: false, recent: completed.slice(-4) };
    return nextLesson(lessons, { level: overallLevel(estimates), completed, assigned: null, known }) ?? at(lessons, 0);
  };

/** The review's tasks go to the activity, so that she has as much practice. */
const withoutReview = ({ review = 0, activity, ...lesson }: Lesson): Lesson => ({
  ...lesson,
  ...(activity && { activity: { ...activity, tasks: (activity.tasks ?? 0) + review } }),
});

/** The course from the level of her age to its end, and then from there again. */
export const inOrder =
  (lessons: readonly Lesson[]): Teacher =>
  ({ played }, age) => {
    const hers = inCourseOrder(lessons).filter(({ level }) => level >= levelForAge(age));
    return withoutReview(at(hers, played.length % hers.length));
  };

/** The very lessons that the tutor gave this child, repeats and all, in the order of the course. */
export const sameLessons =
  (given: readonly Lesson[]): Teacher =>
  ({ played }) =>
    withoutReview(at(inCourseOrder(given), played.length));

const heldBy = (pupil: GrowingChild): number =>
  sum(LEVELS.map((level) => skillsAt(level).filter((skill) => pupil.has(skill, level)).length));

/** A school year of three lessons a week against a robot. The seed settles her age and her talents, whoever teaches her. */
export function playYear(teacher: Teacher, pace: Pace, seed: number, tapper?: Learner) {
  const age = at(AGES, seed % AGES.length);
  const pupil = growingChild(SKILLS, age, pace, seededRng(seed, CHILD_STREAM));
  const rng = seededRng(seed, PLAY_STREAM);
  const learner = tapper ?? guessingLearner((skill, level) => pupil.works(skill, level), rng);
  const heldAtFirst = heldBy(pupil);
  const [played, prompts, claims]: [Lesson[], number[], boolean[]] = [[], [], []];
  let estimates = startingEstimates(age);
  let firstTries = 0;

  for (const day of DAYS) {
    pupil.waitUntil(day);
    const now = FIRST_MORNING + day * DAY;
    // A report may be read on any morning, so every morning's claims are tested.
    for (const skill of SKILLS) {
      const level = secureLevel(estimates, skill);
      if (level > 0) claims.push(pupil.has(skill, level));
    }
    const lesson = teacher({ estimates, played }, age);
    const plan = { ...lessonPlan(lesson, [child(estimates), BOT], rng.int(0, 2 ** 30)), at: now, forms: ALL_FORMS };
    const results = [...playSession(plan, [learner], rng)]
      .flatMap(({ events }) => events)
      .flatMap((event) => (event.type === 'answered' ? event.result : []));
    estimates = results.reduce((before, result) => observe(before, { ...result, at: now }), estimates);
    firstTries += results.filter(({ outcome }) => outcome === 'first-try').length;
    prompts.push(results.length);
    played.push(lesson);
  }
  pupil.waitUntil(last(DAYS) + 3);
  const held = heldBy(pupil);
  return { played, prompts, claims, success: firstTries / sum(prompts), held, gained: held - heldAtFirst, estimates };
}

export type Year = ReturnType<typeof playYear>;
