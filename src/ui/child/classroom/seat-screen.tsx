import '../play/play.css';
import '../play/talk.css';
import '../play/tray.css';
import '../pause/pause.css';
import './classroom.css';
import type { ReadonlySignal, Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { at } from '../../../core/lists';
import { t } from '../../../i18n/index';
import type { SeatView } from '../../../session/tablet-views';
import type { ResultView, View } from '../../../session/view';
import type { OpenTable } from '../../../sync/table-list';
import { Button } from '../../kit/button';
import { LanguageButton } from '../../kit/language-button';
import { playerName } from '../../kit/names';
import { Avatar, Glyph, Guide } from '../../kit/pictures';
import { Sheet } from '../../kit/sheet';
import { offersNext, type Controller } from '../play/controller';
import { Icons } from '../play/icons';
import { PlayersContext, useWords } from '../play/players';
import { Portrait } from '../play/portrait';
import { Table } from '../play/table';
import { acceptTokenFlicks } from '../play/token-drags';
import { Waiting } from './waiting';

export interface SeatController extends Omit<Controller, 'view'> {
  /** Both are null until the match begins. `shown` is as much of her view as is for her to act on now. */
  readonly screen: ReadonlySignal<(SeatView & { readonly isPaused: boolean }) | null>;
  readonly shown: ReadonlySignal<View | null>;
  readonly wantsBoard: Signal<boolean>;
  readonly showsBoard: ReadonlySignal<boolean>;
}

interface Props {
  readonly controller: SeatController;
  readonly table: OpenTable | undefined;
  readonly ownId: string | undefined;
  readonly onLeave: () => void;
}

/** One child's own tablet, at a table that runs on another device. */
export function SeatScreenView({ controller, table, ownId, onLeave }: Props) {
  const [screen, view] = [controller.screen.value, controller.shown.value];
  if (!screen || !view) {
    const chair = table?.card.chairs.find(({ holder }) => holder === ownId);
    return (
      <Waiting words="classroom:say.wait" onLeave={onLeave}>
        {chair && <Avatar id={chair.avatar} />}
      </Waiting>
    );
  }
  if (view.result) return <SeatResult {...screen} result={view.result} onLeave={onLeave} />;
  if (controller.isPaused.value) return <SeatMenu controller={controller} onLeave={onLeave} />;

  const isIdle = view.controls.length === 0 && view.phase !== 'intro' && !offersNext(view, controller.pace.value);
  const showsBoard = controller.showsBoard.value;
  return (
    <PlayersContext.Provider value={view.players}>
      <Table
        controller={controller}
        view={view}
        inPlaceOfBoard={
          !showsBoard && <Place {...screen} view={view} isWaiting={screen.isPaused || Boolean(table?.isSilent)} />
        }
      >
        {showsBoard && isIdle && <OwnHand {...screen} />}
      </Table>
    </PlayersContext.Provider>
  );
}

/** Her hand and her own cauldron. While she chooses a token, her tokens are in the tray instead. */
function OwnHand({ hand, view }: SeatView) {
  const words = useWords();
  if (!hand) return null;
  const isChoosing = view.controls.some(({ play }) => play === 'token');
  return (
    <div class="own-hand">
      <span class="own-cauldron" role="img" aria-label={words(hand.aside.label)}>
        <Icons icons={[hand.aside.icon]} />
      </span>
      {!isChoosing &&
        hand.things.map(({ icon, label }, place) => (
          <span key={place} role="img" aria-label={words(label)}>
            <Icons icons={[icon]} />
          </span>
        ))}
    </div>
  );
}

/** Stands where the board would. A token that is flicked up into it goes to the table. */
function Place({ isWaiting, ...screen }: SeatView & { readonly isWaiting: boolean }) {
  const { view, seat } = screen;
  useEffect(acceptTokenFlicks, []);
  const player = at(view.players, seat);
  const { avatar, hat } = player.person ?? { avatar: player.avatar, hat: undefined };
  const isChoosing = view.controls.some(({ play }) => play === 'token');
  return (
    <section class="board own-place" data-hers={view.phase !== 'wait'} aria-label={playerName(player.person ?? player)}>
      <span class="own-portrait">
        <Portrait avatar={avatar} hat={hat} />
        {(isWaiting || player.isBot) && <Glyph name={player.isBot ? 'robot' : 'pause'} />}
      </span>
      <OwnHand {...screen} />
      {isChoosing && (
        <span class="flick-hint" aria-hidden="true">
          <Glyph name="up" />
        </span>
      )}
    </section>
  );
}

function SeatMenu({ controller, onLeave }: Pick<Props, 'controller' | 'onLeave'>) {
  const resume = () => (controller.isPaused.value = false);
  const { wantsBoard } = controller;
  function toggleBoard(): void {
    wantsBoard.value = !wantsBoard.value;
    resume();
  }
  return (
    <Sheet title={t('classroom:table.seat')} onBack={resume}>
      <div class="pause">
        <div class="pause-resume">
          <Button icon="play" look="go" isWorded label={t('app:continue')} onPress={resume} />
        </div>
        <Button
          icon="map"
          isWorded
          label={t('classroom:table.showBoard')}
          isPressed={wantsBoard.value}
          onPress={toggleBoard}
        />
        <LanguageButton isWorded />
        <Button icon="home" isWorded label={t('classroom:table.leave')} onPress={onLeave} />
      </div>
    </Sheet>
  );
}

/** The prizes and the next game are on the table. She stays in her seat for that unless she leaves. */
function SeatResult({
  view,
  seat,
  result,
  onLeave,
}: SeatView & { readonly result: ResultView; readonly onLeave: () => void }) {
  const player = at(view.players, seat);
  const hasWon = result.hasGame && result.winners.includes(seat);
  return (
    <Waiting words={hasWon ? 'classroom:say.won' : 'classroom:say.over'} onLeave={onLeave}>
      <Guide mood="cheer" />
      <span class="own-portrait">
        <Portrait avatar={player.person?.avatar ?? player.avatar} hat={player.person?.hat} />
        {hasWon && <Glyph name="sparkle" />}
      </span>
    </Waiting>
  );
}
