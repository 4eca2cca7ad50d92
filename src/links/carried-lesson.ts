import { withDefaults, type Lesson, type LessonFile } from '../course/lesson';
import { LESSON_LIMITS, readLesson, type LessonReading } from '../course/lesson-schema';
import { message } from '../learning/message';
import secondBases from './link-bases-2.json';
import firstBases from './link-bases.json';
import { squeeze, unsqueeze } from './squeeze';

const FORMAT = 2;
/** Web servers refuse longer addresses anyway. */
export const MAX_CARRIED_LENGTH = 8000;
/** A character is at most three bytes. */
const MAX_BYTES = LESSON_LIMITS.characters * 3;

/**
 * By format, the shipped lessons as they then stood. Links that have been handed out build on them, so they must never
 * change: when the course has moved so far that links grow long, add a format.
 */
const BASES: Readonly<Partial<Record<number, readonly Lesson[]>>> = {
  1: (firstBases.lessons as readonly LessonFile[]).map(withDefaults),
  2: (secondBases as readonly LessonFile[]).map(withDefaults),
};

export const changesFrom = (base: Lesson, lesson: Lesson) =>
  Object.entries(lesson).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(base[field as keyof Lesson]),
  );

/** Only what differs from the nearest base is carried, which keeps a QR code coarse enough to scan. */
export function carried(lesson: Lesson): string {
  // A change cannot take a field away, so a base must have none that the lesson lacks.
  return (BASES[FORMAT] ?? [])
    .filter((base) => base.game === lesson.game && Object.keys(base).every((field) => field in lesson))
    .map((base) => squeeze([FORMAT, base.id, Object.fromEntries(changesFrom(base, lesson))]))
    .reduce((shortest, text) => (text.length < shortest.length ? text : shortest), squeeze([FORMAT, null, lesson]));
}

/** Reads the `custom` setting. The problems are worded in `share` and `lesson-errors`. */
export function readCarriedLesson(text: string): LessonReading {
  const refused = (key: string): LessonReading => ({ ok: false, problems: [message(`share:link.${key}`)] });
  if (text.length > MAX_CARRIED_LENGTH) return refused('tooLong');
  const parts = unsqueeze(text, MAX_BYTES);
  if (!Array.isArray(parts)) return refused('damaged');
  const [format, baseId, changes] = parts as unknown[];
  if (typeof format !== 'number' || typeof changes !== 'object') return refused('damaged');
  const base = BASES[format]?.find(({ id }) => id === baseId);
  if (!(format in BASES) || (baseId !== null && !base)) return refused('otherVersion');
  return readLesson({ ...base, ...changes });
}
