import type { Seat } from '../core/seats';
import type { Result } from '../learning/attempt';
import { resultOf } from '../learning/result';
import { placeAt, type Session } from './state';
import { answerCount, endReason, fractionPlayed, winnersOf } from './summary';

export type SessionEvent =
  /** `place` is the player's in the plan, and `index` counts the session's answers from 0. */
  | { readonly type: 'answered'; readonly place: number; readonly index: number; readonly result: Result }
  | { readonly type: 'progressed'; readonly fraction: number }
  | { readonly type: 'finished'; readonly winners: readonly Seat[]; readonly reason: 'rules' | 'limit' };

export function eventsBetween(before: Session, after: Session): SessionEvent[] {
  const events: SessionEvent[] = [];
  const { quiz } = after;
  const index = answerCount(before);
  if (quiz && answerCount(after) > index) {
    const result = resultOf(quiz.state, quiz.isHelped);
    events.push({ type: 'answered', place: placeAt(after, quiz.seat), index, result });
  }
  const fraction = fractionPlayed(after);
  if (fraction > fractionPlayed(before)) events.push({ type: 'progressed', fraction });
  if (after.isFinished) events.push({ type: 'finished', winners: winnersOf(after), reason: endReason(after) });
  return events;
}
