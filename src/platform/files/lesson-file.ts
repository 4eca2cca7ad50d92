import { LESSON_LIMITS, parseLesson, type LessonReading } from '../../course/lesson-schema';
import { line } from '../../learning/line';
import { decodeText } from '../class-list/encoding';

/** No encoding takes more than four bytes a character. */
export const MAX_LESSON_BYTES = LESSON_LIMITS.characters * 4;

/** Reads a lesson in any encoding that a text editor saves. The problems are worded in `lesson-errors`. */
export function readLessonFile(bytes: Uint8Array): LessonReading {
  let text: string;
  try {
    text = decodeText(bytes.subarray(0, MAX_LESSON_BYTES + 1));
  } catch {
    return { ok: false, problems: [line('lesson-errors:not-text')] };
  }
  return parseLesson(text);
}
