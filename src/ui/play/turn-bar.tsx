import { t } from '../../platform/i18n';
import { isRehearsal } from '../../sitting/plan';
import { isLastRound } from '../../sitting/screenplay';
import { partOf, playerAt } from '../../sitting/sitting';
import { playerName } from '../names';
import { Button } from '../parts/button';
import { Avatar, Icon } from '../pictures';
import { Faces } from './faces';
import { colourOf } from './seat-colour';
import type { Frame, Table } from './table';

export function TurnBar({ table, frame }: { readonly table: Table; readonly frame: Frame }) {
  const { sitting, seat } = frame;
  const colour = colourOf(sitting, seat);
  const name = playerName(playerAt(sitting, seat));
  return (
    <header class="turn-bar">
      <Button icon="pause" label={t('play:label.pause')} onPress={() => (table.isPaused.value = true)} />
      <h1 class="turn" key={seat}>
        <span class="turn-avatar">
          <Avatar id={playerAt(sitting, seat).avatar} />
        </span>
        <span class="name">{name}</span>
        {colour && <Faces faces={[{ kind: 'cap', colour }]} />}
      </h1>
      {isRehearsal(partOf(sitting)) ? (
        <Button icon="skip" label={t('play:label.skip')} play="skip" onPress={() => table.send({ type: 'skip' })} />
      ) : (
        <span class="last-round">
          {isLastRound(sitting) && (
            <span role="img" aria-label={t('play:say.lastRound')}>
              <Icon name="clock" />
            </span>
          )}
        </span>
      )}
    </header>
  );
}
