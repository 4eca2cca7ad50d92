import { LESSON_LIMITS, parseLesson, type LessonReading } from '../course/lesson-schema';
import { message } from '../learning/message';
import { decodeText, isBinary, MISREAD_RUSSIAN, type Encoding } from './text';

/** No encoding takes more than four bytes a character. */
export const MAX_LESSON_BYTES = LESSON_LIMITS.characters * 4;

const textIn = (bytes: Uint8Array, encoding?: Encoding) =>
  decodeText(bytes.subarray(0, MAX_LESSON_BYTES + 1), encoding);

export const opensLikeLesson = (bytes: Uint8Array, encoding?: Encoding): boolean =>
  /^\s*\{(?!\\rtf)/.test(textIn(bytes, encoding));

/** Reads a lesson in any encoding that a text editor saves. The problems are worded in `lesson-errors`. */
export function readLessonFile(bytes: Uint8Array, encoding?: Encoding): LessonReading {
  const text = textIn(bytes, encoding);
  const cause = isBinary(text) ? 'not-text' : MISREAD_RUSSIAN.test(text) ? 'garbled' : null;
  return cause ? { ok: false, problems: [message(`lesson-errors:${cause}`)] } : parseLesson(text);
}
