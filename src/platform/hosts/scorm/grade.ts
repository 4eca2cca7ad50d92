import type { Suspended } from './suspend-data';

export type Grade = Pick<Suspended, 'completed' | 'score' | 'best'>;

interface Finish {
  readonly lesson: string | null;
  readonly answered: number;
  readonly firstTry: number;
}

/**
 * The score is the mean of each lesson's best first-try share, with lessons still to come as 0, so it can only rise.
 * `course` is the lessons in the package, and `done` those that the child has completed.
 */
export function gradeAfter(before: Grade, finish: Finish, course: readonly string[], done: readonly string[]): Grade {
  const { lesson, answered, firstTry } = finish;
  if (lesson === null || !course.includes(lesson)) return before;
  const best = new Map(before.best.filter(([id]) => course.includes(id)));
  if (answered > 0) best.set(lesson, Math.max(best.get(lesson) ?? 0, Math.round((100 * firstTry) / answered)));
  const mean = Math.round([...best.values()].reduce((sum, score) => sum + score, 0) / course.length);
  return {
    best: [...best],
    score: best.size > 0 ? Math.max(before.score ?? 0, mean) : before.score,
    completed: before.completed || course.every((id) => id === lesson || done.includes(id)),
  };
}
