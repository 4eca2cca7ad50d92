import { TIME_UP } from '../core/match';
import { segmentOf, shownState, type Session } from './state';
import type { LimitView } from './view';

/** The rounds that are still to come, this one included; null while no limit counts them. */
export function roundsLeft(session: Session): number | null {
  const { seats, round, turnsPlayed, maxRounds, maxTurns } = shownState(session).rounds;
  const left = Math.min((maxRounds ?? Infinity) - round + 1, Math.ceil(((maxTurns ?? Infinity) - turnsPlayed) / seats));
  return Number.isFinite(left) ? left : null;
}

/** A match of one round is not spoken of as having a last. */
export const isLastRound = (session: Session): boolean =>
  roundsLeft(session) === 1 && (shownState(session).rounds.round > 1 || session.log.includes(TIME_UP));

export function limitOf(session: Session): LimitView | null {
  const { plan, seconds } = session;
  const rounds = roundsLeft(session);
  if (segmentOf(session).purpose !== 'match' || (rounds === null && plan.minutes === null)) return null;
  const ofRounds = rounds === null ? 1 : rounds / (rounds + shownState(session).rounds.round - 1);
  const ofTime = plan.minutes === null ? 1 : Math.max(0, 1 - seconds / (plan.minutes * 60));
  return { rounds, share: Math.min(ofRounds, ofTime) };
}
