import { t } from '../../i18n/index';
import type { Preferences } from '../../storage/preferences';
import { SoundSettings } from './sound-settings';
import { ChoiceField, SwitchField } from '../kit/fields';
import { useServices } from '../kit/services';

const CHALLENGE_SECONDS = [3, 5, 10, 30];
const PACES = ['normal', 'slow', 'tap'] as const;

interface Props {
  /** In a match, its own setting is shown and changed along with the device's. */
  readonly prompts?: boolean;
  readonly onPrompts?: (isOn: boolean) => void;
}

export function DeviceSettings({ prompts, onPrompts }: Props) {
  const { preferences, sound } = useServices();
  const now = preferences.current.value;
  const switchFor = (name: 'realDie' | 'whiteboard' | 'motion') => (
    <SwitchField
      label={t(`settings:${name}`)}
      isOn={now[name]}
      onChange={(isOn) => preferences.change({ [name]: isOn })}
    />
  );

  return (
    <>
      <SwitchField
        label={t('settings:prompts')}
        isOn={prompts ?? now.prompts}
        onChange={(isOn) => {
          preferences.change({ prompts: isOn });
          onPrompts?.(isOn);
        }}
      />
      <ChoiceField
        label={t('settings:pace')}
        value={now.pace}
        options={PACES.map((pace) => [pace, t(`settings:paces.${pace}`)] as const)}
        onChange={(pace) => preferences.change({ pace })}
      />
      <ChoiceField<Preferences['challenge']>
        label={t('settings:challenge')}
        value={now.challenge}
        options={[
          ...CHALLENGE_SECONDS.map((count) => [count, t('settings:seconds', { count })] as const),
          ['untimed', t('settings:untimed')],
        ]}
        onChange={(challenge) => preferences.change({ challenge })}
      />
      {switchFor('realDie')}
      {switchFor('whiteboard')}
      {switchFor('motion')}
      <SoundSettings preferences={preferences} sound={sound} />
    </>
  );
}
