import { BOT_AVATARS } from '../../../art/avatars';
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import { LEVELS, type Level } from '../../../learning/skills';
import { t } from '../../../i18n/index';
import { creditedChild } from '../../../session/players';
import { peopleSeats, playerAt, tallyAt } from '../../../session/state';
import { playerName } from '../../kit/names';
import { Button } from '../../kit/button';
import { ChoiceField } from '../../kit/fields';
import type { Frame, Table } from '../play/table';
import { useServices } from '../../kit/services';
import { DeviceSettings } from '../../teacher/device-settings';

/** What an adult can change in the middle of a match. */
export function TableSettings({ table, frame: { sitting } }: { readonly table: Table; readonly frame: Frame }) {
  const { progress } = useServices();
  const people = peopleSeats(sitting);

  function pin(seat: Seat, level: Level | null): void {
    const child = creditedChild(playerAt(sitting, seat));
    if (child !== null) progress.updateChild(child, { pinnedLevel: level });
    table.send({ type: 'pin', seat, level });
  }

  function handToBot(seat: Seat): void {
    const avatar = BOT_AVATARS.find((id) => sitting.plan.players.every((player) => player.avatar !== id));
    table.send({ type: 'hand-to-bot', seat, avatar: avatar ?? at(BOT_AVATARS, 0) });
  }

  return (
    <div class="card settings">
      {people.map((seat) => {
        const name = playerName(playerAt(sitting, seat));
        return (
          <div key={seat} class="settings-seat">
            <ChoiceField<Level | null>
              label={t('settings:level', { name })}
              value={tallyAt(sitting, seat)?.pinned ?? null}
              options={[[null, t('settings:automatic')], ...LEVELS.map((level) => [level, String(level)] as const)]}
              onChange={(level) => pin(seat, level)}
            />
            {people.length > 1 && (
              <Button icon="robot" isWorded label={t('settings:handToBot', { name })} onPress={() => handToBot(seat)} />
            )}
          </div>
        );
      })}
      <DeviceSettings prompts={sitting.prompts} onPrompts={(on) => table.send({ type: 'prompts', on })} />
    </div>
  );
}
