import { stickerUrl } from '../../../art/stickers';
import { range } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import { t } from '../../../i18n';
import type { PlayerView, ResultView } from '../../../session/view';
import { playerName } from '../../kit/names';
import { Icons } from '../play/icons';
import { Portrait } from '../play/portrait';

interface Props {
  readonly player: PlayerView;
  readonly seat: Seat;
  readonly result: ResultView;
}

/** The only things here that can be counted are those that decided the game. */
export function Place({ player, seat, result: { winners, wins, holdings, points, hasGame } }: Props) {
  const owner = player.person ?? player;
  const isWinner = winners.includes(seat);
  const score = points?.[seat];
  const answered = player.person?.answered ?? 0;
  return (
    <li class="card place" data-winner={isWinner}>
      <span class="place-avatar">
        <Portrait avatar={owner.avatar} hat={player.person?.hat} />
        {isWinner && <img class="place-crown" src={stickerUrl('crown')} alt={t('play:label.winner')} />}
      </span>
      <span class="name">{playerName(owner)}</span>
      {holdings ? (
        <span class="holdings">
          <Icons icons={holdings[seat] ?? []} />
        </span>
      ) : (
        hasGame && (
          <span class="holdings" role="img" aria-label={t('play:label.wins', { count: wins[seat] ?? 0 })}>
            {range(1, wins[seat] ?? 0).map((win) => (
              <img key={win} src={stickerUrl('crown')} alt="" />
            ))}
          </span>
        )
      )}
      {score !== undefined && <span class="points">{t('play:label.points', { count: score })}</span>}
      {answered > 0 && <small>{t('play:label.solved', { count: answered })}</small>}
    </li>
  );
}
