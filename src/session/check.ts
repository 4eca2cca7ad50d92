import { FORMS, formTraits } from '../activities/menu';
import { at } from '../core/lists';
import { seededRng } from '../core/rng';
import type { Seat } from '../core/seats';
import { nextCheckTask, type CheckAnswer } from '../learning/check';
import { estimateAt, overallLevel, startingEstimates } from '../learning/estimates';
import { LEVELS } from '../learning/skills';
import { isPerson } from './players';
import { ownerAt, type Session } from './state';

/** Too slow for five minutes, showing nothing but a steady hand, or needing the guide to explain it. */
const UNSUITED = ['cap-house', 'write-trace', 'story-make'];

export const CHECK_FORMS = FORMS.filter(({ kind }) => !UNSUITED.includes(kind)).map(
  ({ kind, skill, level, upTo, guess }) => ({
    id: kind,
    skill,
    guess,
    levels: LEVELS.filter((each) => level <= each && each <= upTo),
  }),
);

/** Between the streams of the matches and those of the tasks' numbers. */
const CHECK_STREAM = 500;

/** Her check so far, and the rating that it started from. A level that an adult has pinned is only its starting point. */
export function checkOf(session: Session, seat: Seat): { expected: number; answers: CheckAnswer[] } {
  const owner = ownerAt(session, seat);
  const { pinned, estimates } = isPerson(owner) ? owner : { pinned: null, estimates: startingEstimates(null) };
  const answers = session.tasks
    .filter((task) => task.seat === seat && task.isRight !== undefined)
    .map(({ form, level, isRight = false }) => {
      const { skill, guess } = formTraits(form);
      return { form, skill, level, guess: Math.round(guess * 100) / 100, isRight };
    });
  return { expected: estimateAt(pinned ?? overallLevel(estimates)).rating, answers };
}

/** Children who share a screen take turns, each until her own check is over. */
export function chooseCheckTask(session: Session, people: readonly Seat[]) {
  const rng = seededRng(session.plan.seed, CHECK_STREAM + session.tasks.length);
  const checks = people.map((seat) => ({ seat, ...checkOf(session, seat) }));
  const open = checks
    .sort((a, b) => a.answers.length - b.answers.length)
    .flatMap(({ seat, expected, answers }) => {
      const task = nextCheckTask(CHECK_FORMS, answers, expected, rng);
      return task ? { seat, ...task } : [];
    });
  return open.length > 0 ? at(open, 0) : null;
}
