import './room.css';
import { useEffect } from 'preact/hooks';
import { at } from '../../core/lists';
import { t } from '../../i18n/index';
import { setAway } from '../../planning/routine';
import { noteCalled } from '../../room/teams';
import type { RoomView } from '../../session/view';
import { senderOf, type PlayProps } from '../child/play/controller';
import { Table } from '../child/play/table';
import { Button } from '../kit/button';
import { playerName } from '../kit/names';
import { Avatar } from '../kit/pictures';
import { useServices } from '../kit/services';
import { RoomEnd } from './room-end';
import { ScreenClock } from './screen-clock';
import { SOLVE, useClicker } from './use-clicker';

interface Props extends PlayProps {
  readonly room: RoomView;
  readonly onLeave: () => void;
}

export function RoomScreen(props: Props) {
  const { controller, view, room, onLeave } = props;
  const { progress } = useServices();
  const send = senderOf(props);
  const { called } = at(view.players, view.seat);
  const isWaiting = view.phase === 'intro';
  const Votes = controller.tabletParts?.()?.Votes;
  useClicker(props);

  // One who is called just as the group stops has not had her turn.
  const hasBegun = ['question', 'event'].includes(view.phase) && !view.isDemo;
  useEffect(() => {
    if (called && hasBegun) noteCalled(progress, called.id);
  }, [called?.id, hasBegun]);

  function pass(isAway: boolean): void {
    if (called && isAway) setAway(progress, called.id, true);
    send({ actor: 'adult', command: { type: 'pass', isAway } });
  }

  if (view.result) return <RoomEnd view={view} result={view.result} onLeave={onLeave} />;
  return (
    <div class="room">
      <header class="room-bar">
        <ScreenClock minutes={room.minutes} />
        <p class="room-next">{room.next && t('room:next', { name: playerName(room.next) })}</p>
        {room.mayPass && <Button icon="skip" isWorded label={t('room:pass')} onPress={() => pass(false)} />}
        {room.mayPass && <Button icon="minus" isWorded label={t('room:away')} onPress={() => pass(true)} />}
        {room.maySolve && <Button icon="eye" isWorded label={t('room:solve')} onPress={() => send(SOLVE)} />}
        <Button icon="stop" label={t('room:leave')} onPress={onLeave} />
      </header>
      {Votes && <Votes />}
      <Table controller={controller} view={view}>
        {called && isWaiting && view.tasks && (
          <div class="room-call card" key={called.id}>
            <Avatar id={called.avatar} />
            <p>{playerName(called)}</p>
          </div>
        )}
      </Table>
    </div>
  );
}
