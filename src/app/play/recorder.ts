import { rememberSession } from '../../browser/history';
import { at } from '../../core/lists';
import type { Attempt } from '../../learning/attempt';
import type { Visit } from '../../learning/progress';
import { saveCheck } from '../../progress/save-check';
import { saveGame } from '../../progress/garden';
import { GUEST } from '../../progress/store';
import { checkOf } from '../../session/check';
import type { SessionEvent } from '../../session/events';
import { childrenOf, creditedChild, isPerson } from '../../session/players';
import { toSaved } from '../../session/saved-session';
import { ownerAt, peopleSeats, type Session } from '../../session/state';
import { answerCount, firstTryCount, hasWorked } from '../../session/summary';
import { keepGuestPlay } from '../../storage/guest-play';
import { dropMatch, epochSeconds, newSessionId, saveMatch, storedText } from '../../storage/saved-matches';
import type { Services } from '../../ui/kit/services';

export interface SessionLabel {
  readonly id: string;
  readonly link: string;
  readonly startedAt: number;
}

/** Stores a session and its events, and then tells the host. */
export function openRecorder({ host, progress }: Services, label: SessionLabel, opening: Session) {
  let { id } = label;
  let written = storedText(host.matches, id);
  let reportedFraction = 0;
  let isClosed = opening.isFinished;
  const children = childrenOf(opening.plan.players);
  const people = opening.plan.players.filter(isPerson);
  const isLoneGuest = people.length === 1 && people[0]?.kind === 'child' && children.length === 0;
  // A match that could not be saved resumes from further back than its stored answers, whose indices must not be reused.
  const stored = written === null ? [] : children.flatMap((child) => progress.history(child).attempts);
  const lastIndex = Math.max(-1, ...stored.filter(({ session }) => session === id).map(({ index }) => index));
  const skipped = Math.max(0, lastIndex + 1 - answerCount(opening));
  if (!isClosed) rememberSession(id);

  function visitsOf(session: Session): Visit[] {
    const { plan, seconds, isFinished } = session;
    return plan.players.flatMap((player, place) => {
      if (!isPerson(player)) return [];
      const completed = isFinished && (plan.lesson === null || hasWorked(session, place));
      const visit = { session: id, at: label.startedAt, seconds: Math.round(seconds), game: plan.game, completed };
      const ids = player.children.length > 0 ? player.children : [GUEST];
      return ids.map((child) => ({ ...visit, child, lesson: plan.lesson?.id ?? null }));
    });
  }

  function attemptOf(session: Session, { place, index, result }: Extract<SessionEvent, { type: 'answered' }>): Attempt {
    const child = creditedChild(at(session.plan.players, place)) ?? GUEST;
    return { ...result, session: id, index: index + skipped, child, at: epochSeconds() };
  }

  function checksOf(session: Session) {
    if (!session.isFinished || session.plan.game !== 'check') return [];
    return peopleSeats(session).map((seat) => ({
      child: creditedChild(ownerAt(session, seat)),
      check: { ...checkOf(session, seat), at: epochSeconds() },
    }));
  }

  function store(session: Session, events: readonly SessionEvent[]): void {
    const visits = events.length > 0 ? visitsOf(session) : [];
    const attempts = events.flatMap((event) => (event.type === 'answered' ? attemptOf(session, event) : []));
    const checks = checksOf(session);
    for (const visit of visits) saveGame(progress, visit);
    for (const attempt of attempts) progress.addAttempt(attempt);
    for (const { child, check } of checks) if (child !== null) saveCheck(progress, child, id, check);
    if (isLoneGuest && visits[0]) keepGuestPlay(host.matches, visits[0], attempts, checks[0]?.check);

    const { game, lesson } = session.plan;
    const saved = { ...label, id, children, game, lesson: lesson?.id ?? null, session: toSaved(session) };
    written = saveMatch(host.matches, saved);
    if (!session.isFinished) return;
    // Only this tab may reopen the result: for anyone else the link starts afresh.
    dropMatch(host.matches, id);
    rememberSession(id, written);
  }

  function report(session: Session, event: SessionEvent): void {
    const facts = {
      sitting: id,
      game: session.plan.game,
      lesson: session.plan.lesson?.id ?? null,
      seconds: Math.round(session.seconds),
      answered: answerCount(session),
      firstTry: firstTryCount(session),
    };
    if (event.type === 'answered') host.report({ type: 'answer', attempt: attemptOf(session, event), ...facts });
    else if (event.type === 'finished')
      host.report({ type: 'completed', winners: event.winners, reason: event.reason, ...facts });
    else if (event.fraction > reportedFraction) {
      reportedFraction = event.fraction;
      host.report({ type: 'progress', fraction: event.fraction, ...facts });
    }
  }

  return {
    id: () => id,
    record(session: Session, events: readonly SessionEvent[]): void {
      if (isClosed) return;
      isClosed = session.isFinished;
      if (written !== null && storedText(host.matches, id) !== written) {
        // Another tab has played on from the same save. Under one id, its answers and ours would replace each other.
        id = newSessionId();
        rememberSession(id);
      }
      store(session, events);
      for (const event of events) report(session, event);
    },
  };
}
