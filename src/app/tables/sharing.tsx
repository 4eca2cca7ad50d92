import type { Command } from '../../session/commands';
import { seatView } from '../../session/own-tablets';
import { isPerson, type Player } from '../../session/players';
import { placeAt, seatsOf, type Session } from '../../session/state';
import type { SeatView } from '../../session/tablet-views';
import { viewFor } from '../../session/view-for';
import type { Occasion } from '../../sync/table-host';
import type { SharedTable } from '../../ui/child/classroom/invitation';
import { SeatSettings } from '../../ui/child/classroom/seat-settings';
import type { Pace } from '../../ui/child/play/controller';
import type { RunningSession, Tablets } from '../play/controller';
import { isHidden } from '../play/stopwatch';

/** What a seat is sent during a session. While it has only to wait, it is sent null. */
export interface SeatScreen extends SeatView {
  readonly pace: Pace;
  /** False while the table is paused, asleep or loading a board. */
  readonly isRunning: boolean;
  readonly isPaused: boolean;
  /** The table does not say these words, since the choice is her secret. */
  readonly isUnspoken: boolean;
}

/** How one session is shared: what its table tells the seats, and what its controller must know of them. */
export interface Sharing {
  readonly occasion: Occasion<SeatScreen | null>;
  readonly tablets: Tablets;
  beforePublishing?(): void;
}

export const isRunning = ({ isBoardReady, isPaused }: RunningSession): boolean =>
  isBoardReady.peek() && !isPaused.peek() && !isHidden.peek();

export function chairOf(player: Player) {
  const [name, children] = isPerson(player) ? [player.name, player.children] : ['', []];
  const kind = player.kind === 'bot' ? 'closed' : player.kind === 'child' && children.length > 0 ? 'child' : 'open';
  return { id: children.join(' ') || player.avatar, avatar: player.avatar, name, kind } as const;
}

/** A tablet stays with its player, whose seat changes with a roll-off or a return match. */
const seatAt = (session: Session, place: number) =>
  seatsOf(session).findIndex((seat) => placeAt(session, seat) === place);

/** Each player may have her seat on her own tablet. */
export const shareSeats = (controller: RunningSession, table: SharedTable): Sharing => ({
  occasion: {
    game: controller.view.peek().game,
    chairs: () => controller.state().plan.players.map(chairOf),
    screenFor: (place) => ({
      ...seatView(controller.state(), seatAt(controller.state(), place)),
      pace: controller.pace.peek(),
      isRunning: isRunning(controller),
      isPaused: controller.isPaused.peek(),
      isUnspoken: controller.view.peek().phase === 'wait' && controller.view.peek().display === null,
    }),
    act(place, revision, command) {
      const actor = seatAt(controller.state(), place);
      if (isRunning(controller)) controller.send({ actor, revision, command: command as Command });
    },
  },
  tablets: {
    away: (session) => seatsOf(session).filter((seat) => table.deviceAt(placeAt(session, seat)) !== null),
    untilPassed(session) {
      const callers = viewFor(session, 'shared-screen').controls.map(({ actor }) => Number(actor));
      return table.untilPassed(callers.map((seat) => placeAt(session, seat)));
    },
    Settings: () => <SeatSettings table={table} players={controller.state().plan.players} />,
  },
});
