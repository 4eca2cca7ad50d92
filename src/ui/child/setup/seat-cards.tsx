import { MAX_SEATS, seatColour, type Seat } from '../../../core/seats';
import { t } from '../../../i18n/index';
import type { Player } from '../../../session/players';
import { playerName } from '../../kit/names';
import { Avatar, IconView, Glyph } from '../../kit/pictures';

interface Props {
  readonly players: readonly Player[];
  readonly hasColours: boolean;
  /** A seat one past the last is a new one. */
  readonly onSeat: (seat: Seat) => void;
}

export function SeatCards({ players, hasColours, onSeat }: Props) {
  return (
    <div class="seat-cards">
      {players.map((player, seat) => (
        <button key={seat} type="button" class="seat-card card" onClick={() => onSeat(seat)}>
          <span class="tile-picture">
            <Avatar id={player.avatar} />
            {hasColours && <IconView icon={{ kind: 'cap', colour: seatColour(players.length, seat) }} avatars={[]} />}
          </span>
          <span class="name">{playerName(player)}</span> <small class="name">{roleOf(player)}</small>
        </button>
      ))}
      {players.length < MAX_SEATS && (
        <button
          type="button"
          class="seat-card seat-empty"
          aria-label={t('app:addPlayer')}
          onClick={() => onSeat(players.length)}
        >
          <Glyph name="plus" />
        </button>
      )}
    </div>
  );
}

function roleOf(player: Player): string {
  if (player.kind === 'bot') return t(`app:bot.${player.style}`);
  if (player.kind === 'team') return t('app:team');
  return player.children.length === 0 ? t('app:guest') : '';
}
