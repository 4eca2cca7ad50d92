import type { GameTypes } from '../core/rules';
import type { Seat } from '../core/seats';
import type { Decision } from '../games/game';

import { isAnswered } from '../learning/ladder';

import type { Level } from '../learning/skills';
import { levelOf } from './players';
import { gameOf, peopleSeats, shownState, shownView, tallyAt, type Quiz, type Session } from './state';

type Action = GameTypes['action'];

/** What the session waits for, and whose moment it is. Each names the commands that answer it. */
export type Phase = { readonly seat: Seat } & (
  | { readonly kind: 'result' }
  /** `next`, which for a bot makes its move. */
  | { readonly kind: 'intro' | 'call-lesson' | 'bot' }
  /** `tap` for a question; `next` for its conclusion, once that has been seen. */
  | { readonly kind: 'question' | 'conclusion'; readonly quiz: Quiz }
  /** `next`, once it has been acted out. `after` is the table's view. */
  | { readonly kind: 'event'; readonly event: GameTypes['event']; readonly after: unknown }
  /** `move`. */
  | { readonly kind: 'choice'; readonly actions: readonly Action[]; decision(): Decision }
  /** `move` by one of the children in `callers`; or `next` when their time is up, and only then may a bot call. */
  | { readonly kind: 'call'; readonly callers: readonly Seat[]; readonly call: Action }
);

export function phaseOf(session: Session): Phase {
  const { match, quiz } = session;
  const game = gameOf(session);
  const { turn } = shownState(session).rounds;
  if (session.isFinished) return { kind: 'result', seat: turn };
  if (!session.isBegun) return { kind: 'intro', seat: quiz?.seat ?? turn };
  if (quiz) return { kind: isAnswered(quiz.state) ? 'conclusion' : 'question', seat: quiz.seat, quiz };

  const step = match.steps[session.shown];
  if (step) {
    const { event } = step;
    const seat = 'seat' in event && typeof event.seat === 'number' ? event.seat : turn;
    return { kind: 'event', seat, event, after: game.rules.view(step.state, 'table') };
  }

  const pending = game.rules.pending(match.state);
  const people = peopleSeats(session);
  if (pending.kind === 'over') return { kind: 'result', seat: turn };
  if (pending.kind === 'call') {
    const callers = pending.callers.filter((seat) => people.includes(seat));
    // The window is too short to be told the rule in.
    if (callers.length > 0 && !session.isCallTaught) return { kind: 'call-lesson', seat: turn };
    return { kind: 'call', seat: turn, callers, call: pending.call };
  }
  const { seat } = pending;
  if (!people.includes(seat)) return { kind: 'bot', seat };
  const actions = game.rules.actions(match.state, seat);
  const decision = () => game.decision(shownView(session, seat), actions, levelAt(session, seat));
  return { kind: 'choice', seat, actions, decision };
}

function levelAt(session: Session, seat: Seat): Level {
  const tally = tallyAt(session, seat);
  return tally ? levelOf(tally) : 1;
}
