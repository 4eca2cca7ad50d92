import { AIDS, formTraits, levelIn, suits } from '../activities/menu';
import { at } from '../core/lists';
import type { Seat } from '../core/seats';
import { levelsOf } from '../learning/estimates';
import type { Level } from '../learning/skills';
import type { Pupil } from '../learning/tutor';
import { peopleSeats, segmentOf, tallyAt, type Session } from './state';

export interface TaskChoice {
  readonly seat: Seat;
  readonly form: string;
  readonly level: Level;
}

/** Children who share a screen take turns, and each has fewer, so that the lesson does not grow long. */
export function taskCount(session: Session): number {
  const people = peopleSeats(session).length;
  return Math.ceil((2 * (segmentOf(session).tasks?.count ?? 0)) / (people + 1)) * people;
}

/** The next of the forms that have her level, or else of those that come nearest to it. */
function formFor(forms: readonly string[], { pinned, estimates }: Pupil, turn: number): Omit<TaskChoice, 'seat'> {
  const fitted = forms.map(formTraits).map((traits) => {
    const own = pinned ?? levelsOf(estimates)[traits.skill];
    const level = levelIn(traits, own);
    return { form: traits.kind, level, distance: suits(traits, own) ? 0 : Math.abs(level - own) };
  });
  const nearest = fitted.filter(({ distance }) => fitted.every((other) => distance <= other.distance));
  // Twice running, so that she has only half as many new things to find her way round.
  const { form, level } = at(nearest, Math.floor(turn / 2) % nearest.length);
  return { form, level };
}

/** Who is asked next, and what. Null ends the segment. */
export function chooseTask(session: Session): TaskChoice | null {
  const { forms = [] } = segmentOf(session).tasks ?? {};
  const { tasks } = session;
  if (tasks.length >= taskCount(session) || forms.length === 0) return null;
  const people = peopleSeats(session);
  const seat = at(people, tasks.length % people.length);
  const tally = tallyAt(session, seat);
  const aid = forms.find((form) => AIDS.includes(form));
  if (aid) return { seat, form: aid, level: 4 };
  return tally && { seat, ...formFor(forms, tally, Math.floor(tasks.length / people.length)) };
}
