import { LESSON_LIMITS, parseLesson, type LessonReading } from '../course/lesson-schema';
import { message } from '../learning/message';
import { decodeText } from '../roster/encoding';

/** No encoding takes more than four bytes a character. */
export const MAX_LESSON_BYTES = LESSON_LIMITS.characters * 4;

function textIn(bytes: Uint8Array): string | null {
  try {
    return decodeText(bytes.subarray(0, MAX_LESSON_BYTES + 1));
  } catch {
    return null;
  }
}

export const opensLikeLesson = (bytes: Uint8Array): boolean => /^\s*\{/.test(textIn(bytes) ?? '');

/** Reads a lesson in any encoding that a text editor saves. The problems are worded in `lesson-errors`. */
export function readLessonFile(bytes: Uint8Array): LessonReading {
  const text = textIn(bytes);
  return text === null ? { ok: false, problems: [message('lesson-errors:not-text')] } : parseLesson(text);
}
