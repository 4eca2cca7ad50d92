import { update } from '../core/lists';
import type { Seat } from '../core/seats';
import { isDemo } from './plan';
import { isPerson, type Member } from './players';
import { changeTally, ownerAt, placeAt, segmentOf, shownState, tallyAt, type Session } from './state';
import { taskOf } from './tasks';

// With a whole group at one screen, each team's members come up one after another, and the first in line holds the seat.

export function lineUpAt(session: Session, seat: Seat): readonly Member[] {
  const owner = ownerAt(session, seat);
  return (isPerson(owner) && owner.lineUp) || [];
}

/** She takes what she has shown to the back of the line, or leaves it, and the seat is asked at the next one's level. */
function callNext(session: Session, seat: Seat, isLeaving = false): Session {
  const [called, ...waiting] = lineUpAt(session, seat);
  const [next, tally] = [waiting[0], tallyAt(session, seat)];
  if (!called || !next || !tally) return session;
  const lineUp = isLeaving ? waiting : [...waiting, { ...called, estimates: tally.estimates, pinned: tally.pinned }];
  const players = update(session.plan.players, placeAt(session, seat), (team) => ({
    ...team,
    lineUp,
    children: lineUp.map(({ id }) => id),
  }));
  const { estimates, pinned } = next;
  return changeTally({ ...session, plan: { ...session.plan, players } }, seat, () => ({ estimates, pinned }));
}

/** A child's turn is one task, or one turn of a game with all its questions. */
export function afterTurn(before: Session, after: Session): Session {
  if (!before.plan.room || after.segment !== before.segment || isDemo(segmentOf(before))) return after;
  const task = taskOf(after);
  if (task) return after.quiz || after.tasks !== before.tasks ? after : callNext(after, task.seat);
  const { turn, turnsPlayed } = shownState(before).rounds;
  return shownState(after).rounds.turnsPlayed > turnsPlayed && after.quiz?.seat !== turn
    ? callNext(after, turn)
    : after;
}

/** A new task waits until she has walked up to the screen. */
export const awaitingChild = (before: Session, after: Session): Session =>
  !before.quiz && after.quiz && lineUpAt(after, after.quiz.seat).length > 0 ? { ...after, isBegun: false } : after;

/** Only before she has begun, so that no answer is one child's work in another's record. */
export function mayPass(session: Session, seat: Seat): boolean {
  const { quiz, isFinished } = session;
  const task = taskOf(session);
  const isUntouched = !quiz || (task !== undefined && !task.isRevealed && quiz.taps.length === 0);
  return !isFinished && isUntouched && lineUpAt(session, seat).length > 1;
}

/** The next child takes her turn, with a task at her own level. */
export const pass = (session: Session, seat: Seat, isLeaving: boolean): Session =>
  callNext({ ...session, tasks: session.tasks.slice(0, -1), quiz: null }, seat, isLeaving);
