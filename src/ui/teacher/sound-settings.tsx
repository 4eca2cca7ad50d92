import { useEffect, useState } from 'preact/hooks';
import { message } from '../../learning/message';
import { language, t } from '../../i18n/index';
import type { PreferenceStore } from '../../storage/preferences';
import type { Sound } from '../../audio/contract';
import { CLIPS, goodVoices, synthesiser } from '../../audio/device-voice';
import { Field, Select } from './kit';

const CHECK = message('sound:say.check');
const AUTOMATIC = '';

interface Props {
  readonly preferences: PreferenceStore;
  readonly sound: Sound;
}

/** Its words are in the namespace `sound`. */
export function SoundSettings({ preferences, sound }: Props) {
  const code = language.value;
  const deviceVoices = useDeviceVoices(code);

  const { voices, voiceVolume, effectsVolume } = preferences.current.value;
  const options: (readonly [string, string])[] = [
    [AUTOMATIC, t('sound:settings.automatic')],
    [CLIPS, t('sound:settings.clips')],
    ...deviceVoices.map(({ voiceURI, name }) => [voiceURI, name] as const),
  ];
  const greet = () => void sound.say(CHECK);
  const chime = () => sound.cue('home');

  function chooseVoice(choice: string) {
    preferences.change({ voices: { ...voices, [code]: choice } });
    greet();
  }

  function check() {
    chime();
    greet();
  }

  return (
    <fieldset class="desk-stack">
      <legend>{t('sound:settings.title')}</legend>
      <Select
        label={t('sound:settings.voice')}
        value={options.find(([choice]) => choice === voices[code])?.[0] ?? AUTOMATIC}
        options={options}
        onChange={chooseVoice}
      />
      {deviceVoices.length === 0 && <p class="desk-muted">{t('sound:settings.noDeviceVoice')}</p>}
      <Volume
        label={t('sound:settings.voiceVolume')}
        value={voiceVolume}
        onInput={(volume) => preferences.change({ voiceVolume: volume })}
        onSettled={greet}
      />
      <Volume
        label={t('sound:settings.effectsVolume')}
        value={effectsVolume}
        onInput={(volume) => preferences.change({ effectsVolume: volume })}
        onSettled={chime}
      />
      <div class="desk-row">
        <button type="button" class="desk-button" onClick={check}>
          {t('sound:settings.check')}
        </button>
      </div>
      <p class="desk-muted">{t('sound:settings.checkHelp', { words: t(CHECK.key) })}</p>
    </fieldset>
  );
}

interface VolumeProps {
  readonly label: string;
  readonly value: number;
  readonly onInput: (volume: number) => void;
  readonly onSettled: () => void;
}

function Volume({ label, value, onInput, onSettled }: VolumeProps) {
  const percent = Math.round(value * 100);
  return (
    <Field label={`${label}: ${t('sound:settings.percent', { percent })}`}>
      <input
        type="range"
        min={0}
        max={100}
        step={10}
        value={percent}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber / 100)}
        onChange={onSettled}
      />
    </Field>
  );
}

function useDeviceVoices(code: string): SpeechSynthesisVoice[] {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const speech = synthesiser();
    if (!speech) return;
    // Not addEventListener: before version 16, Safari's synthesiser has none.
    speech.onvoiceschanged = () => setChanges((changes) => changes + 1);
    return () => void (speech.onvoiceschanged = null);
  }, []);
  return goodVoices(code);
}
