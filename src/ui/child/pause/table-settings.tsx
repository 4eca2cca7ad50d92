import { BOT_AVATARS } from '../../../art/avatars';
import { at } from '../../../core/lists';
import { t } from '../../../i18n';
import { LEVELS, type Level } from '../../../learning/skills';
import type { Command } from '../../../session/commands';
import { Button } from '../../kit/button';
import { ChoiceField } from '../../kit/fields';
import { playerName } from '../../kit/names';
import { mayChangeChildren, useServices } from '../../kit/services';
import { DeviceSettings } from '../../teacher/device-settings';
import { senderOf, type PlayProps } from '../play/controller';

/** What an adult can change in the middle of a match. */
export function TableSettings(props: PlayProps) {
  const services = useServices();
  const { players, asksPrompts, canUndo } = props.view;
  const send = (command: Command) => senderOf(props)({ actor: 'adult', command });
  const mayLeave = players.filter(({ isBot }) => !isBot).length > 1;
  const avatar = BOT_AVATARS.find((id) => players.every((player) => player.avatar !== id)) ?? at(BOT_AVATARS, 0);

  const SeatSettings = props.controller.tabletParts?.()?.Settings;

  function undo(): void {
    send({ type: 'undo' });
    props.controller.isPaused.value = false;
  }

  return (
    <div class="card settings">
      <div class="settings-seat">
        <Button icon="undo" isWorded label={t('play:label.undo')} isDisabled={!canUndo} onPress={undo} />
      </div>
      {players.map(({ person, isBot }, seat) => {
        if (!person) return null;
        const name = playerName(person);
        function pin(level: Level | null): void {
          if (person?.child && mayChangeChildren(services))
            services.progress.updateChild(person.child, { pinnedLevel: level });
          send({ type: 'pin', seat, level });
        }
        return (
          <div key={seat} class="settings-seat">
            <ChoiceField<Level | null>
              label={t('settings:level', { name })}
              value={person.pinned}
              options={[[null, t('settings:automatic')], ...LEVELS.map((level) => [level, String(level)] as const)]}
              onChange={pin}
            />
            {(isBot || mayLeave) && (
              <Button
                icon={isBot ? 'child' : 'robot'}
                isWorded
                label={t(isBot ? 'settings:takeBack' : 'settings:handToBot', { name })}
                onPress={() => send(isBot ? { type: 'take-back', seat } : { type: 'hand-to-bot', seat, avatar })}
              />
            )}
          </div>
        );
      })}
      {SeatSettings && <SeatSettings />}
      <DeviceSettings prompts={asksPrompts} onPrompts={(on) => send({ type: 'prompts', on })} />
    </div>
  );
}
