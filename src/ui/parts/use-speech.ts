import { useEffect } from 'preact/hooks';
import { line } from '../../learning/line';
import { language, t } from '../../platform/i18n';
import { useServices } from '../services';

/** Says a screen's heading when it opens, and returns it in writing. */
export function useSpoken(key: string): string {
  const { sound } = useServices();
  useEffect(() => void sound.say(line(key)), [key, language.value]);
  return t(key);
}
