import { AIDS, formTraits, levelIn } from '../activities/menu';
import { at } from '../core/lists';
import type { Seat } from '../core/seats';
import { easierForm, type FittedForm } from '../course/easier-forms';
import { formsOf, toReview } from '../course/review';
import { CHECK_TASKS } from '../learning/check';
import { levelsOf } from '../learning/estimates';
import type { Pupil } from '../learning/tutor';
import { chooseCheckTask } from './check';
import { isPerson } from './players';
import { ownerAt, peopleSeats, segmentOf, tallyAt, type Session } from './state';

export interface TaskChoice extends FittedForm {
  readonly seat: Seat;
}

/** A form comes twice running, so that she has only half as many new things to find her way round. */
const RUNNING = 2;

/** Children who share a screen take turns, and each has fewer, so that the lesson does not grow long. A check may end sooner. */
export function taskCount(session: Session): number {
  const people = peopleSeats(session).length;
  const { purpose, tasks } = segmentOf(session);
  if (purpose === 'check') return CHECK_TASKS.most * people;
  return Math.ceil((2 * (tasks?.count ?? 0)) / (people + 1)) * people;
}

/** The next of the activity's forms. A lesson keeps to its own idea; free play goes by her level alone. */
function activityForm({ plan }: Session, forms: readonly string[], pupil: Pupil, turn: number): FittedForm {
  const ownLevel = (form: string) => pupil.pinned ?? levelsOf(pupil.estimates)[formTraits(form).skill];
  const fitted = forms.map((form) => {
    const [own, aim] = [ownLevel(form), plan.lesson?.level];
    const task =
      aim && own < aim
        ? easierForm(form, aim, own, plan.forms ?? [], pupil.pinned !== null)
        : { form, level: levelIn(formTraits(form), own) };
    return { task, distance: Math.abs(task.level - own) };
  });
  const nearest = fitted.filter(({ distance }) => fitted.every((other) => distance <= other.distance));
  return at(nearest, Math.floor(turn / RUNNING) % nearest.length).task;
}

/** It goes by her estimates as the lesson began, so that its order does not shift under her. Null when nothing is left. */
function reviewForm(session: Session, seat: Seat, turn: number): FittedForm | null {
  const { at: now = 0, lesson, forms = [], seed } = session.plan;
  const owner = ownerAt(session, seat);
  if (!isPerson(owner)) return null;
  const ownSkill = lesson?.activity?.forms?.map((form) => formTraits(form).skill)[0];
  const revisit = toReview(owner.estimates, now, ownSkill, forms)[Math.floor(turn / RUNNING)];
  if (!revisit) return null;
  const fitting = formsOf(revisit, forms);
  const form = at(fitting, Math.abs(seed) % fitting.length);
  const isTooHard = owner.pinned !== null && owner.pinned < revisit.level;
  return { form, level: isTooHard ? levelIn(formTraits(form), owner.pinned) : revisit.level };
}

/** Who is asked next, and what. Null ends the segment. */
export function chooseTask(session: Session): TaskChoice | null {
  const { purpose, tasks: row } = segmentOf(session);
  const people = peopleSeats(session);
  if (session.tasks.length >= taskCount(session)) return null;
  if (purpose === 'check') return chooseCheckTask(session, people);

  const turnsOf = (seat: Seat) => session.tasks.filter((task) => task.seat === seat).length;
  const waiting = [...people].sort((a, b) => turnsOf(a) - turnsOf(b));
  if (purpose === 'review') {
    const tasks = waiting
      .filter((seat) => turnsOf(seat) < taskCount(session) / people.length)
      .flatMap((seat) => {
        const task = reviewForm(session, seat, turnsOf(seat));
        return task ? { seat, ...task } : [];
      });
    return tasks[0] ?? null;
  }

  const seat = at(people, session.tasks.length % people.length);
  const [tally, forms = []] = [tallyAt(session, seat), row?.forms];
  const aid = forms.find((form) => AIDS.includes(form));
  if (aid) return { seat, form: aid, level: 4 };
  const turn = Math.floor(session.tasks.length / people.length);
  return tally && forms.length > 0 ? { seat, ...activityForm(session, forms, tally, turn) } : null;
}
