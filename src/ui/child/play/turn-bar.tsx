import { at } from '../../../core/lists';
import { t } from '../../../i18n';
import { Button } from '../../kit/button';
import { playerName } from '../../kit/names';
import { senderOf, type PlayProps } from './controller';
import { Icons } from './icons';
import { LimitGauge } from './limit-gauge';
import { Portrait } from './portrait';
import { TaskGauge } from './task-gauge';

export function TurnBar(props: PlayProps) {
  const { controller, view } = props;
  const player = at(view.players, view.seat);
  const { colour } = player;
  const shown = player.called ?? player;
  const skip = () => senderOf(props)({ actor: 'table', command: { type: 'skip' } });
  return (
    <header class="turn-bar">
      <Button icon="pause" label={t('play:label.pause')} onPress={() => (controller.isPaused.value = true)} />
      <h1 class="turn" key={view.seat}>
        <span class="turn-avatar">
          <Portrait avatar={shown.avatar} hat={player.isBot ? undefined : player.person?.hat} />
        </span>
        <span class="name">{playerName(shown)}</span>
        {colour && <Icons icons={[{ kind: 'cap', colour }]} />}
      </h1>
      {view.isDemo ? (
        <Button icon="skip" label={t('play:label.skip')} play="skip" onPress={skip} />
      ) : (
        <span class="limit-place">
          {view.limit && <LimitGauge limit={view.limit} />}
          {view.tasks && view.tasks.all > 1 && <TaskGauge tasks={view.tasks} />}
        </span>
      )}
    </header>
  );
}
