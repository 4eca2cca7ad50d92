import { useState } from 'preact/hooks';
import { t } from '../../../i18n/index';
import { isPerson, type Player } from '../../../session/players';
import { AT_TABLE } from '../../../sync/table-host';
import { Button } from '../../kit/button';
import { ChoiceField } from '../../kit/fields';
import { playerName } from '../../kit/names';
import { Invitation, type SharedTable } from './invitation';

/** Where each seat is played, for an adult to change in the middle of a match. `players` are by place. */
export function SeatSettings({ table, players }: { readonly table: SharedTable; readonly players: readonly Player[] }) {
  const [isInviting, setInviting] = useState(false);
  const holders = table.holders.value;
  return (
    <div class="settings-seat">
      {players.map((player, place) => {
        const device = table.deviceAt(place);
        return (
          isPerson(player) && (
            <ChoiceField<string | null>
              key={`${place} ${device ?? ''}`}
              label={t('classroom:table.where', { name: playerName(player) })}
              value={holders[place] ?? null}
              options={[
                ...(device ? [[device, t('classroom:table.onTablet')] as const] : []),
                [null, t('classroom:table.anyTablet')],
                [AT_TABLE, t('classroom:table.here')],
              ]}
              onChange={(holder) => table.give(place, holder)}
            />
          )
        );
      })}
      {isInviting ? (
        <Invitation table={table} />
      ) : (
        <Button icon="globe" isWorded label={t('classroom:table.invite')} onPress={() => setInviting(true)} />
      )}
    </div>
  );
}
