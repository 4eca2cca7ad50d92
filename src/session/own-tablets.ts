import type { Seat } from '../core/seats';
import { levelOf } from './players';
import { gameOf, peopleSeats, shownView, tallyAt, type Session } from './state';
import type { SeatView } from './tablet-views';
import { taskOf } from './tasks';
import type { View } from './view';
import { viewFor } from './view-for';

/** The table's own screen, while the seats in `away` play from their own tablets. The others still share it. */
export function tableView(session: Session, away: readonly Seat[]): View {
  const shared = viewFor(session, 'shared-screen');
  if (away.includes(shared.seat) && shared.phase !== 'call') return viewFor(session, 'table');
  return { ...shared, controls: shared.controls.filter(({ actor }) => !away.some((seat) => seat === actor)) };
}

/** A tablet is told which stored child she is, but nothing of the others' records. */
export function seatView(session: Session, seat: Seat): SeatView {
  const view = viewFor(session, seat);
  const players = view.players.map((player, other) =>
    player.person && other !== seat ? { ...player, person: { ...player.person, child: null, pinned: null } } : player,
  );
  const tally = tallyAt(session, seat);
  const holdsHand = tally && peopleSeats(session).includes(seat) && !taskOf(session) && !session.isFinished;
  const hand = holdsHand ? gameOf(session).hand?.(shownView(session, seat), levelOf(tally)) : null;
  return { seat, view: { ...view, players }, hand: hand ?? null };
}
