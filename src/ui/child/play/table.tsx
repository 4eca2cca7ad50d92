import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { SHADES } from '../../../art/palette';
import { stickerUrl } from '../../../art/stickers';
import { at } from '../../../core/lists';
import type { Control } from '../../../session/view';
import { backdropUrl } from '../../kit/game-pictures';
import { useServices } from '../../kit/services';
import { isEcho } from '../../kit/tap-guard';
import { useBack } from '../../kit/use-back';
import { BoardBox } from './board-box';
import { senderOf, type PlayProps } from './controller';
import { Curtain } from './curtain';
import { Icons } from './icons';
import { Talk } from './talk';
import { Tray } from './tray';
import { TurnBar } from './turn-bar';

interface Props extends PlayProps {
  /** For a seat's own tablet, whose board is on the table. */
  readonly inPlaceOfBoard?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Table({ inPlaceOfBoard, children, ...props }: Props) {
  const { controller, view } = props;
  const { whiteboard } = useServices().preferences.current.value;
  const { lesson } = view;
  const isReady = controller.isBoardReady.value;
  const { colour, avatar } = at(view.players, view.seat);
  const shades = colour && SHADES[colour];
  const prompt = isReady ? view.prompt : null;
  useBack(() => (controller.isPaused.value = true));
  const changedAt = useMemo(() => performance.now(), [view.key]);
  const touchPiece = (control: Pick<Control, 'actor' | 'command'>) => {
    if (!isEcho(changedAt)) senderOf(props)(control);
  };

  return (
    <main
      class="screen play"
      data-whiteboard={whiteboard || view.room !== undefined}
      data-prompt={prompt && !prompt.isExample ? prompt.skill : undefined}
      data-example={prompt?.isExample ? prompt.skill : undefined}
      style={shades ? { '--seat-light': shades.light, '--seat': shades.main, '--seat-dark': shades.dark } : {}}
    >
      {/* It is asked for only once the board is playable, so that it does not slow the board down. */}
      {isReady && <div class="backdrop" style={{ backgroundImage: `url("${backdropUrl(view.scenery) ?? ''}")` }} />}
      <TurnBar {...props} />
      {inPlaceOfBoard || <BoardBox {...props} controls={isReady ? view.controls : []} onPress={touchPiece} />}
      <Curtain isDown={view.phase === 'curtain'} avatar={avatar} />
      {lesson && view.opening && (
        <div class="lesson-intro card">
          <img src={stickerUrl(lesson.sticker)} alt="" />
          <Icons icons={view.opening} />
        </div>
      )}
      {children}
      <Talk view={view} onSayAgain={() => controller.sayAgain()} />
      <Tray {...props} />
    </main>
  );
}
