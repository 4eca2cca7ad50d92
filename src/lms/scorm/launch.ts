import { LESSONS } from '../../files/shipped-lessons';
import type { Keeper } from '../keeper';
import type { PackageSettings } from '../package-settings';
import { findLms } from './api';
import { openSession } from './session';

/** Null when no LMS answers, as when the zip is unpacked and opened: it then plays as a plain page. */
export function launchScorm({ scorm, lesson }: PackageSettings): Keeper | null {
  const lms = scorm && findLms(scorm.version, window);
  if (!scorm || !lms?.initialize()) return null;
  const session = openSession(lms, { ...scorm, lessons: (lesson ? [lesson] : LESSONS).map(({ id }) => id) });
  window.addEventListener('pagehide', () => session.finish());
  // A finished session cannot be taken up again, so a page that Back brings out of the cache starts a new one.
  window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  document.addEventListener('visibilitychange', () => document.hidden && session.save());
  return session;
}
