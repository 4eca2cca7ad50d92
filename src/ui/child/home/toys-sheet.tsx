import './sheets.css';
import { ACTIVITY_IDS } from '../../../activities/menu';
import { t } from '../../../i18n/index';
import { coverUrl } from '../../kit/game-pictures';
import { Sheet } from '../../kit/sheet';
import { useSpoken } from '../../kit/use-speech';
import type { PlayRequest } from '../play-request';

interface Props {
  readonly onRequest: (request: PlayRequest) => void;
  readonly onBack: () => void;
}

/** The activities, to play with freely. */
export function ToysSheet({ onRequest, onBack }: Props) {
  return (
    <Sheet title={useSpoken('app:say.toys')} onBack={onBack}>
      <ul class="choices toys">
        {ACTIVITY_IDS.map((activity) => (
          <li key={activity}>
            <button
              type="button"
              class="card"
              data-play="activity"
              onClick={() => onRequest({ kind: 'activity', activity })}
            >
              <img src={coverUrl(activity)} alt="" draggable={false} />
              <span>{t(`app:say.game.${activity}`)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
