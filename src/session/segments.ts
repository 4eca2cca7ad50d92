import { at } from '../core/lists';
import { replay } from '../core/match';
import type { Outcome } from '../core/rules';
import { allSeats } from '../core/seats';
import type { BoardTypes } from '../games/game';
import { hasHadEnough } from '../learning/tutor';
import { openingMatch, rngFor, type Plan } from './plan';
import { isPerson, type Person } from './players';
import { gameOf, seatsOf, segmentOf, type SavedSession, type Session, type Tally } from './state';
import { openTask } from './quiz';
import { nextTask } from './tasks';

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
  tasks: [],
  quiz: null,
  pastQuizzes: [],
  botRng: rngFor(plan, segment, 'bots').state(),
});

export function startSession(plan: Plan, { prompts = true, realDie = false } = {}): Session {
  const session = replaySegment({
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
  const started = withTask(session);
  // With nothing to review, the lesson's title goes to the segment that it does open with.
  if (started.segment === 0) return started;
  return startSession({ ...plan, segments: plan.segments.slice(1) }, { prompts, realDie });
}

/** In a row of tasks one is always on the table: when it has been dealt with, the next comes, or the row ends. */
export function withTask(session: Session): Session {
  if (!segmentOf(session).tasks || session.quiz || session.isFinished) return session;
  const task = session.prompts && !isTimeUp(session) ? nextTask(session) : null;
  if (task) return openTask({ ...session, tasks: [...session.tasks, task] });
  const isLast = session.segment + 1 === session.plan.segments.length;
  return isLast ? { ...session, isFinished: true } : withTask(endSegment(session, null));
}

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
