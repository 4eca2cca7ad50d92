import { at, last, leaders, sum } from '../core/lists';
import type { Seat } from '../core/seats';
import { seatsOf, segmentOf, shownState, type SavedSession, type Session } from './state';

export const answerCount = ({ tallies }: SavedSession): number => sum(tallies.map((tally) => tally?.asked ?? 0));

export const firstTryCount = ({ tallies }: SavedSession): number => sum(tallies.map((tally) => tally?.firstTry ?? 0));

export const winsOf = (session: SavedSession): number[] =>
  seatsOf(session).map((seat) => session.outcomes.filter(({ winners }) => winners.includes(seat)).length);

/** After several matches, those who won most often are the winners. */
export function winnersOf(session: SavedSession): Seat[] {
  const wins = winsOf(session);
  return leaders(wins).filter((seat) => at(wins, seat) > 0);
}

export const endReason = ({ outcomes }: SavedSession): 'rules' | 'limit' =>
  last(outcomes).byLimit ? 'limit' : 'rules';

/** A guess at how much of the session has been played, from 0 to 1. */
export function fractionPlayed(session: Session): number {
  if (session.isFinished) return 1;
  const { seats, turnsPlayed, maxTurns, maxRounds } = shownState(session).rounds;
  const limit = Math.min(maxTurns ?? Infinity, (maxRounds ?? Infinity) * seats);
  // With no limit the guess creeps towards the end, and never gets there.
  const ofMatch = Number.isFinite(limit) ? turnsPlayed / limit : turnsPlayed / (turnsPlayed + 60);
  const planned = session.plan.segments.filter(({ purpose, isSpare }) => purpose === 'match' && !isSpare).length;
  const played = session.outcomes.length;
  return segmentOf(session).purpose === 'match' ? (played + ofMatch) / Math.max(planned, played + 1) : 0;
}
