import { resumeRng, type Rng } from '../core/rng';
import type { Move, Pending } from '../core/rules';
import type { Seat } from '../core/seats';
import { makeMove } from './moves';
import { isPerson } from './players';
import { gameOf, playerAt, type Session } from './state';

/** Makes the move that no child has to: a bot's turn, or the end of a call window, in which bots may still call. */
export function makeBotMove(session: Session): Session | null {
  const pending = gameOf(session).rules.pending(session.match.state);
  if (pending.kind === 'over') return null;
  const rng = resumeRng(session.botRng);
  const move = chooseMove(session, pending, rng);
  return makeMove({ ...session, botRng: rng.state() }, move);
}

function chooseMove(session: Session, pending: Exclude<Pending, { kind: 'over' }>, rng: Rng): Move {
  const { rules, bot } = gameOf(session);
  const { state } = session.match;
  const styleOf = (seat: Seat) => {
    const player = playerAt(session, seat);
    return isPerson(player) ? null : player.style;
  };
  if (pending.kind === 'turn') {
    const { seat } = pending;
    const actions = rules.actions(state, seat);
    return { seat, action: bot.choose(rules.view(state, seat), actions, styleOf(seat) ?? 'gentle', rng) };
  }
  const caller = pending.callers.find((seat) => {
    const style = styleOf(seat);
    return style !== null && bot.calls?.(rules.view(state, seat), style, rng);
  });
  return caller === undefined ? pending.lapse : { seat: caller, action: pending.call };
}
