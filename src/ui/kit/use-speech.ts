import { useEffect } from 'preact/hooks';
import { message } from '../../learning/message';
import { language, t } from '../../i18n/index';
import { useServices } from './services';

export interface Spoken {
  readonly text: string;
  readonly sayAgain: () => void;
}

/** Says a screen's heading when it opens. */
export function useSpoken(key: string): Spoken {
  const { sound } = useServices();
  const say = () => void sound.say(message(key));
  useEffect(say, [key, language.value]);
  return { text: t(key), sayAgain: say };
}
