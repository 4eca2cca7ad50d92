import { isLegal, play, TIME_UP, type LogEntry } from '../core/match';
import type { Move } from '../core/rules';
import { isDemo } from './plan';
import { nextTrigger, openQuiz } from './quiz';
import { endSegment, isTimeUp } from './segments';
import { gameOf, segmentOf, type SavedSession, type Session } from './state';

const isRoll = (entry: LogEntry): boolean => entry !== TIME_UP && entry.action.type === 'roll';

/** The die that a demo has ready for the next roll. */
const knownDie = (session: SavedSession): number | undefined =>
  segmentOf(session).dice?.[session.log.filter(isRoll).length];

export const usesRealDie = (session: SavedSession): boolean => session.realDie && !isDemo(segmentOf(session));

/** A roll names its value only when it was thrown on the table, or is the one that a demo has ready. */
export function mayMove(session: Session, move: Move): boolean {
  const { action } = move;
  const isFair = !('value' in action) || usesRealDie(session) || action.value === knownDie(session);
  return isFair && isLegal(gameOf(session).rules, session.match.state, move);
}

export function makeMove(session: Session, move: Move): Session {
  const { rules } = gameOf(session);
  const value = isRoll(move) ? knownDie(session) : undefined;
  const action = value === undefined ? move.action : { ...move.action, value };
  const isLastRound = isTimeUp(session) && segmentOf(session).purpose === 'match' && !session.log.includes(TIME_UP);
  const match = play(rules, isLastRound ? play(rules, session.match, TIME_UP) : session.match, { ...move, action });
  return openQuiz({ ...session, match, log: match.log, shown: 0 });
}

/** After an event has been acted out: on to the next, or out of a segment that has ended. */
export function finishEvent(before: Session): Session {
  const session = { ...before, shown: before.shown + 1 };
  const { match } = session;
  const segment = segmentOf(session);
  // One working of the final scores is example enough: the others would only repeat it.
  if (segment.purpose === 'example' && nextTrigger(before)?.isClosing) return endSegment(session, null);
  if (session.shown < match.steps.length) return openQuiz(session);

  const { rules } = gameOf(session);
  const pending = rules.pending(match.state);
  if (pending.kind === 'over') {
    const { winners, standing, byLimit } = pending;
    return endSegment(session, { winners, standing, byLimit });
  }
  const wantsRoll = pending.kind === 'turn' && rules.actions(match.state, pending.seat)[0]?.type === 'roll';
  const isOutOfDice = isDemo(segment) && knownDie(session) === undefined;
  return wantsRoll && isOutOfDice ? endSegment(session, null) : session;
}
