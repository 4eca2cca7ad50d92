import { readFile, stat } from 'node:fs/promises';
import type { Lesson } from '../course/lesson';
import { readLessonFile } from '../files/lesson-file';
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

export function lessonIn(file: string, bytes: Uint8Array): Lesson {
  const reading = readLessonFile(bytes);
  if (!reading.ok) throw refusal('file.badLesson', { file }, reading.problems);
  return reading.lesson;
}
