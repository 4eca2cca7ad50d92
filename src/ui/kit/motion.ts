import type { Services } from './services';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const hasMotion = ({ settings, preferences }: Services): boolean =>
  settings.motion !== 'off' && preferences.current.value.motion && !reducedMotion.matches;
