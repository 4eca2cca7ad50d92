import { at, leaders, sum } from '../core/lists';
import type { Seat } from '../core/seats';
import { seatsOf, segmentOf, shownState, type SavedSession, type Session } from './state';
import { taskCount } from './task-choice';

export const answerCount = ({ tallies }: SavedSession): number => sum(tallies.map((tally) => tally?.asked ?? 0));

export const firstTryCount = ({ tallies }: SavedSession): number => sum(tallies.map((tally) => tally?.firstTry ?? 0));

/** A lesson is completed by working its prompts to the end, never by winning. `place` is the player's in the plan. */
export const hasWorked = ({ tallies, standIns }: SavedSession, place: number): boolean =>
  (tallies[place]?.asked ?? 0) > 0 && !standIns[place];

export const winsOf = (session: SavedSession): number[] =>
  seatsOf(session).map((seat) => session.outcomes.filter(({ winners }) => winners.includes(seat)).length);

/** After several matches, those who won most often are the winners. */
export function winnersOf(session: SavedSession): Seat[] {
  const wins = winsOf(session);
  return leaders(wins).filter((seat) => at(wins, seat) > 0);
}

export const endReason = ({ outcomes }: SavedSession): 'rules' | 'limit' =>
  outcomes[outcomes.length - 1]?.byLimit ? 'limit' : 'rules';

/** A guess at how much of the session has been played, from 0 to 1. */
export function fractionPlayed(session: Session): number {
  if (session.isFinished) return 1;
  const { seats, turnsPlayed, maxTurns, maxRounds } = shownState(session).rounds;
  const limit = Math.min(maxTurns ?? Infinity, (maxRounds ?? Infinity) * seats);
  // With no limit the guess creeps towards the end, and never gets there.
  const ofMatch = Number.isFinite(limit) ? turnsPlayed / limit : turnsPlayed / (turnsPlayed + 60);
  const { segments } = session.plan;
  const planned = segments.filter(
    ({ purpose, isSpare }) => ['activity', 'check', 'match'].includes(purpose) && !isSpare,
  ).length;
  const played =
    session.outcomes.length + segments.slice(0, session.segment).filter(({ purpose }) => purpose === 'activity').length;
  const { purpose } = segmentOf(session);
  const ofTasks = (session.tasks.length - 1) / Math.max(session.tasks.length, taskCount(session));
  const share = purpose === 'match' ? ofMatch : ['activity', 'check'].includes(purpose) ? ofTasks : 0;
  return (played + share) / Math.max(planned, played + 1);
}
