import { at } from '../core/lists';
import { replay } from '../core/match';
import type { Outcome } from '../core/rules';
import { allSeats } from '../core/seats';
import type { BoardTypes } from '../games/game';
import { hasHadEnough } from '../learning/tutor';
import { openingMatch, rngFor, type Plan } from './plan';
import { isPerson, type Person } from './players';
import { gameOf, seatsOf, segmentOf, type SavedSession, type Session, type Tally } from './state';

const freshTally = ({ estimates, pinned }: Person): Tally => ({
  estimates,
  pinned,
  asked: 0,
  askedInARow: 0,
  passedInARow: 0,
  firstTry: 0,
  skills: {},
});

const freshSegment = (plan: Plan, segment: number) => ({
  segment,
  // Free play opens on the die; everything else is introduced first.
  isBegun: segment === 0 && plan.lesson === null && at(plan.segments, 0).purpose === 'match',
  log: [],
  shown: 0,
  quiz: null,
  pastQuizzes: [],
  botRng: rngFor(plan, segment, 'bots').state(),
});

export const startSession = (plan: Plan, { prompts = true, realDie = false } = {}): Session =>
  replaySegment({
    plan,
    revision: 0,
    prompts,
    realDie,
    seconds: 0,
    seating: allSeats(plan.players.length),
    tallies: plan.players.map((player) => (isPerson(player) ? freshTally(player) : null)),
    standIns: plan.players.map(() => null),
    outcomes: [],
    isFinished: false,
    ...freshSegment(plan, 0),
  });

/** The session with its log played out and no quiz open. Throws when the log is not a legal match. */
export function replaySegment(saved: SavedSession): Session {
  const match = replay<BoardTypes>(gameOf(saved).rules, openingMatch(saved.plan, saved.segment), saved.log);
  return { isCallTaught: false, ...saved, match, quiz: null, unveiled: null, news: [], lastEquation: null };
}

export const isTimeUp = ({ plan, seconds }: SavedSession): boolean =>
  plan.minutes !== null && seconds >= plan.minutes * 60;

/** Another match that began later than this would run past a small child's patience. */
const LATEST_SPARE_SECONDS = 6 * 60;

const needsSpare = ({ plan: { lesson }, prompts, seconds, tallies, standIns }: Session): boolean =>
  prompts &&
  seconds < LATEST_SPARE_SECONDS &&
  tallies.some((tally, place) => lesson && tally && !standIns[place] && !hasHadEnough(tally, lesson));

/** `outcome` is null when a demo stops before its match is over. */
export function endSegment(session: Session, outcome: Outcome | null): Session {
  const { purpose } = segmentOf(session);
  const next = { ...session, ...freshSegment(session.plan, session.segment + 1) };
  if (outcome && purpose === 'roll-off') {
    const order = seatsOf(session).sort((a, b) => at(outcome.standing, b) - at(outcome.standing, a));
    return replaySegment({ ...next, seating: order.map((seat) => at(session.seating, seat)) });
  }
  if (!outcome || purpose !== 'match') return replaySegment(next);

  const outcomes = [...session.outcomes, outcome];
  const following = session.plan.segments[next.segment];
  const isFinished = !following || (following.isSpare && !needsSpare(session)) || isTimeUp(session);
  return isFinished ? { ...session, outcomes, isFinished } : replaySegment({ ...next, outcomes });
}
