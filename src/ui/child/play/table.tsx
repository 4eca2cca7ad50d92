import { SHADES } from '../../../art/palette';
import { stickerUrl } from '../../../art/stickers';
import { at } from '../../../core/lists';
import { inLanguage, t } from '../../../i18n';
import { backdropUrl } from '../../kit/game-pictures';
import { useServices } from '../../kit/services';
import { useBack } from '../../kit/use-back';
import { BoardBox } from './board-box';
import { senderOf, type PlayProps } from './controller';
import { Curtain } from './curtain';
import { Talk } from './talk';
import { Tray } from './tray';
import { TurnBar } from './turn-bar';

export function Table(props: PlayProps) {
  const { controller, view } = props;
  const { whiteboard } = useServices().preferences.current.value;
  const { lesson } = view;
  const isReady = controller.isBoardReady.value;
  const { colour, avatar } = at(view.players, view.seat);
  const shades = colour && SHADES[colour];
  const prompt = isReady ? view.prompt : null;
  useBack(() => (controller.isPaused.value = true));

  return (
    <main
      class="screen play"
      data-whiteboard={whiteboard}
      data-prompt={prompt && !prompt.isExample ? prompt.skill : undefined}
      data-example={prompt?.isExample ? prompt.skill : undefined}
      style={shades ? { '--seat-light': shades.light, '--seat': shades.main, '--seat-dark': shades.dark } : {}}
    >
      {/* It is asked for only once the board is playable, so that it does not slow the board down. */}
      {isReady && <div class="backdrop" style={{ backgroundImage: `url("${backdropUrl(view.game) ?? ''}")` }} />}
      <TurnBar {...props} />
      <BoardBox {...props} controls={isReady ? view.controls : []} onPress={senderOf(props)} />
      <Curtain isDown={view.phase === 'curtain'} avatar={avatar} />
      {lesson && view.isOpening && (
        <div class="lesson-intro card">
          <img src={stickerUrl(lesson.sticker)} alt="" />
          <p>{inLanguage(lesson.goal)}</p>
          {inLanguage(lesson.adultSays) && (
            <small>{t('play:label.adultSays', { line: inLanguage(lesson.adultSays) })}</small>
          )}
        </div>
      )}
      <Talk view={view} onSayAgain={() => controller.sayAgain()} />
      <Tray {...props} />
    </main>
  );
}
