import { readFile, stat } from 'node:fs/promises';
import type { Lesson } from '../course/lesson';
import { readLessonFile } from '../files/lesson-file';
import { ENCODINGS, type Encoding } from '../files/text';
import { codeOf, refusal } from './usage-error';

const MAX_MEGABYTES = 10;

export async function readInput(file: string, max = MAX_MEGABYTES): Promise<Uint8Array<ArrayBuffer>> {
  const unreadable = (error: unknown): never => {
    throw refusal(codeOf(error) === 'ENOENT' ? 'file.missing' : 'file.unreadable', { file, code: codeOf(error) });
  };
  const facts = await stat(file).catch(unreadable);
  if (!facts.isFile()) throw refusal('file.notAFile', { file });
  if (facts.size > max * 2 ** 20) throw refusal('file.tooBig', { file, max });
  return new Uint8Array(await readFile(file).catch(unreadable));
}

/** `--encoding` takes any of an encoding's standard names, such as cp1251 for windows-1251. */
export function encodingNamed(given: string | undefined): Encoding | undefined {
  if (given === undefined) return undefined;
  const encoding = ENCODINGS.find((one) => one === standardName(given));
  if (!encoding) throw refusal('pack.notAllowed', { option: 'encoding', given, allowed: ENCODINGS.join(', ') });
  return encoding;
}

function standardName(label: string): string | null {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return null;
  }
}

export function lessonIn(file: string, bytes: Uint8Array, encoding?: Encoding): Lesson {
  const reading = readLessonFile(bytes, encoding);
  if (!reading.ok) throw refusal('file.badLesson', { file }, reading.problems);
  return reading.lesson;
}
