import { SHADES } from '../../../art/palette';
import { stickerUrl } from '../../../art/stickers';
import { inLanguage, t } from '../../../i18n/index';
import { playerAt } from '../../../session/state';
import { backdropUrl } from '../../kit/game-pictures';
import { useServices } from '../../kit/services';
import { BoardBox } from './board-box';
import { Curtain } from './curtain';
import { pressesOf } from './presses';
import { colourOf } from './seat-colour';
import type { Frame, Table } from './table';
import { Talk } from './talk';
import { Tray } from './tray';
import { TurnBar } from './turn-bar';

export function TableView({ table, frame }: { readonly table: Table; readonly frame: Frame }) {
  const { whiteboard, realDie } = useServices().preferences.current.value;
  const { sitting, beat, seat } = frame;
  const { lesson } = sitting.plan;
  const isReady = table.isBoardReady.value;
  const presses = isReady ? pressesOf(frame, realDie) : [];
  const colour = colourOf(sitting, seat);
  const shades = colour && SHADES[colour];
  const asking = beat.kind === 'question' && isReady ? beat.asking : null;

  return (
    <main
      class="screen play"
      data-whiteboard={whiteboard}
      data-prompt={asking && !asking.isExample ? asking.prompt.skill : undefined}
      data-example={asking?.isExample ? asking.prompt.skill : undefined}
      style={shades ? { '--seat-light': shades.light, '--seat': shades.main, '--seat-dark': shades.dark } : {}}
    >
      {/* It is asked for only once the board is playable, so that it does not slow the board down. */}
      {isReady && (
        <div class="backdrop" style={{ backgroundImage: `url("${backdropUrl(sitting.plan.game) ?? ''}")` }} />
      )}
      <TurnBar table={table} frame={frame} />
      <BoardBox table={table} frame={frame} presses={presses} />
      <Curtain isDown={frame.isCurtained} avatar={playerAt(sitting, seat).avatar} />
      {lesson && beat.kind === 'intro' && sitting.part === 0 && (
        <div class="lesson-intro card">
          <img src={stickerUrl(lesson.sticker)} alt="" />
          <p>{inLanguage(lesson.goal)}</p>
          {inLanguage(lesson.adultSays) && (
            <small>{t('play:label.adultSays', { line: inLanguage(lesson.adultSays) })}</small>
          )}
        </div>
      )}
      <Talk frame={frame} onSayAgain={() => table.sayAgain()} />
      <Tray table={table} frame={frame} presses={presses} />
    </main>
  );
}
