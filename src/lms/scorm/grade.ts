import { sum } from '../../core/lists';
import type { Attempt } from '../../learning/attempt';
import type { Suspended } from './suspend-data';

export type Grade = Pick<Suspended, 'completed' | 'score' | 'lessons'>;

const UNPLAYED = { best: null, sitting: '', answered: 0, firstTry: 0 };

/** Counted here rather than taken from the session, whose figures include a classmate at the same screen. */
export function afterAnswer(grade: Grade, lesson: string, { session: sitting, outcome }: Attempt): Grade {
  if (outcome === 'helped') return grade;
  const known = grade.lessons.find(({ id }) => id === lesson) ?? UNPLAYED;
  const { answered, firstTry } = known.sitting === sitting ? known : UNPLAYED;
  const tally = { sitting, answered: answered + 1, firstTry: firstTry + Number(outcome === 'first-try') };
  return {
    ...grade,
    lessons: [...grade.lessons.filter((other) => other !== known), { id: lesson, best: known.best, ...tally }],
  };
}

/**
 * The score is the mean of each lesson's best first-try share, with lessons still to come as 0, so it can only rise.
 * `course` is the lessons in the package, and `done` those that the child has completed.
 */
export function afterSession(grade: Grade, sitting: string, course: readonly string[], done: readonly string[]): Grade {
  const lessons = grade.lessons
    .filter(({ id }) => course.includes(id))
    .map((lesson) => {
      if (lesson.sitting !== sitting) return lesson;
      const share = Math.round((100 * lesson.firstTry) / lesson.answered);
      return { ...UNPLAYED, id: lesson.id, best: Math.max(lesson.best ?? 0, share) };
    });
  const bests = lessons.flatMap(({ best }) => best ?? []);
  return {
    lessons,
    score: bests.length > 0 ? Math.max(grade.score ?? 0, Math.round(sum(bests) / course.length)) : grade.score,
    completed: grade.completed || course.every((id) => done.includes(id)),
  };
}
