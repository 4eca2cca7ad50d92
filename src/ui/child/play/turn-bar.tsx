import { t } from '../../../i18n/index';
import { isRehearsal } from '../../../session/plan';
import { isLastRound } from '../../../session/screenplay';
import { partOf, playerAt } from '../../../session/state';
import { playerName } from '../../kit/names';
import { Button } from '../../kit/button';
import { Avatar, Glyph } from '../../kit/pictures';
import { Icons } from './icons';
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
        {colour && <Icons icons={[{ kind: 'cap', colour }]} />}
      </h1>
      {isRehearsal(partOf(sitting)) ? (
        <Button icon="skip" label={t('play:label.skip')} play="skip" onPress={() => table.send({ type: 'skip' })} />
      ) : (
        <span class="last-round">
          {isLastRound(sitting) && (
            <span role="img" aria-label={t('play:say.lastRound')}>
              <Glyph name="clock" />
            </span>
          )}
        </span>
      )}
    </header>
  );
}
