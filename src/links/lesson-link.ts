import type { Lesson } from '../course/lesson';
import { LESSONS } from '../files/shipped-lessons';
import { carried, changesFrom } from './carried-lesson';

interface LinkOptions {
  readonly preview?: boolean;
  readonly lock?: boolean;
}

/** An absolute address of this site that opens the lesson, with no server behind it. */
export function lessonLink(lesson: Lesson, { preview, lock }: LinkOptions = {}, site = location.href): string {
  const isShipped = LESSONS.some(
    (shipped) => changesFrom(shipped, lesson).length + changesFrom(lesson, shipped).length === 0,
  );
  const query = new URLSearchParams(isShipped ? { lesson: lesson.id } : { custom: carried(lesson) });
  if (lock) query.set('lock', 'on');
  // On a device that knows no child yet, such as a parent's phone, she would otherwise play unrecorded as a guest.
  if (preview) query.set('preview', 'on');
  else query.set('who', 'ask');
  return `${site.replace(/[?#].*/, '')}?${query.toString()}`;
}

/** True of an address that no other computer can open. */
export const isOnlyHere = ({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): boolean =>
  !/^https?:$/.test(protocol) || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);

/** A longer link makes a code too fine to scan from the corner of a page. */
const LONGEST_ON_PAPER = 200;

/** Null where a tablet could not scan it, or could not open it. */
export function linkOnPaper(lesson: Lesson, site = location.href): string | null {
  const link = lessonLink(lesson, {}, site);
  return isOnlyHere(new URL(site)) || link.length > LONGEST_ON_PAPER ? null : link;
}

const PRIVATE_V4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_V6 = /^\[f([cd]|e[89ab])/;
const LOCAL_NAME = /^[^.[]+$|\.(local|lan|home|internal|localdomain|home\.arpa)$/;

/** True also of an address that opens only on the school's own network. */
export const isOutOfHomesReach = (address: Pick<URL, 'protocol' | 'hostname'>): boolean =>
  isOnlyHere(address) || [PRIVATE_V4, PRIVATE_V6, LOCAL_NAME].some((form) => form.test(address.hostname));
