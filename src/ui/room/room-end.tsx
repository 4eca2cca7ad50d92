import { stickerUrl } from '../../art/stickers';
import { t } from '../../i18n/index';
import type { ResultView, View } from '../../session/view';
import { Place } from '../child/result/place';
import { Button } from '../kit/button';
import { Sheet } from '../kit/sheet';
import { useSpoken } from '../kit/use-speech';
import { useEffect } from 'preact/hooks';

interface Props {
  readonly view: View;
  readonly result: ResultView;
  readonly onLeave: () => void;
}

export function RoomEnd(props: Props) {
  const { view, result, onLeave } = props;
  // After one problem the teacher most likely wants to put up another.
  const isBrief = !result.hasGame && view.tasks?.all === 1 && !view.lesson;
  useEffect(() => {
    if (isBrief) onLeave();
  }, [isBrief]);
  return isBrief ? null : <Thanks {...props} />;
}

function Thanks({ view: { players, lesson }, result, onLeave }: Props) {
  return (
    <Sheet title={useSpoken('room:say.thanks')} onBack={onLeave}>
      {result.hasGame ? (
        <ul class="podium" style={{ '--places': players.length }} data-whiteboard>
          {players.map((player, seat) => (
            <Place key={seat} player={player} seat={seat} result={result} />
          ))}
        </ul>
      ) : (
        <img class="room-sticker" src={stickerUrl(lesson?.sticker ?? 'star')} alt="" />
      )}
      <Button icon="next" look="go" isWorded label={t('room:more')} play="next" onPress={onLeave} />
    </Sheet>
  );
}
