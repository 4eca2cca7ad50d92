import { whenStill } from '../../browser/activity';
import { COURSE } from '../../files/course-index';
import type { Recorder } from '../recorder';
import type { PackageSettings } from '../package-settings';
import { findLms } from './api';
import { isServerReachable, untilWorthRetrying } from './connection';
import { openSession } from './session';

/** Null when no LMS answers, as when the zip is unpacked and opened: it then plays as a plain page. */
export function launchScorm({ scorm, lesson }: PackageSettings): Recorder | null {
  const lms = scorm && findLms(scorm.version, window);
  if (!scorm || !lms?.initialize()) return null;
  const course = { ...scorm, lessons: (lesson ? [lesson] : COURSE).map(({ id }) => id) };
  const session = openSession(lms, course, { now: () => Date.now(), whenStill, isServerReachable, untilWorthRetrying });
  window.addEventListener('pagehide', () => session.finish());
  // A finished session cannot be taken up again, so a page that Back brings out of the cache starts a new one.
  window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  document.addEventListener('visibilitychange', () => document.hidden && session.save());
  return session;
}
