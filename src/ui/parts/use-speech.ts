import { useEffect } from 'preact/hooks';
import { line } from '../../learning/line';
import { language, t } from '../../platform/i18n';
import { useServices } from '../services';

export interface Spoken {
  readonly text: string;
  readonly sayAgain: () => void;
}

/** Says a screen's heading when it opens. */
export function useSpoken(key: string): Spoken {
  const { sound } = useServices();
  const say = () => void sound.say(line(key));
  useEffect(say, [key, language.value]);
  return { text: t(key), sayAgain: say };
}
