import { linkQuery } from '../links/query';
import { isFramed } from './frame';
import { packageSettings } from './package-settings';

/** Safari before 16.4 has full screen only under a prefix. */
interface Prefixed {
  readonly webkitFullscreenEnabled?: boolean;
  readonly webkitFullscreenElement?: Element | null;
  webkitExitFullscreen(): void;
  webkitRequestFullscreen(): void;
}

const page = () => document as Document & Prefixed;

export const canFillScreen = (): boolean => document.fullscreenEnabled || Boolean(page().webkitFullscreenEnabled);

const fillsScreen = (): boolean => Boolean(document.fullscreenElement ?? page().webkitFullscreenElement);

/** Call it from a tap. Resolves to false when the browser refuses. */
export async function toggleFullScreen(): Promise<boolean> {
  const root = document.documentElement as HTMLElement & Prefixed;
  try {
    if (document.fullscreenEnabled) await (fillsScreen() ? document.exitFullscreen() : root.requestFullscreen());
    else if (fillsScreen()) page().webkitExitFullscreen();
    else root.webkitRequestFullscreen();
    return true;
  } catch {
    return false;
  }
}

/** Not where a tab would lose the LMS or the page that keeps the results, and not from the strictest sandbox. */
export function canOpenTab(): boolean {
  const reportsToHost = packageSettings()?.scorm ?? linkQuery().has('host');
  return isFramed() && !reportsToHost && window.origin !== 'null';
}

/** Call it from a tap. False when the frame may not open tabs, which cannot be known beforehand. */
export function openTab(): boolean {
  const tab = window.open(location.href, '_blank');
  if (tab) tab.opener = null;
  return tab !== null;
}
