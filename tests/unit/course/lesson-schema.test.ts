import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLesson, readLesson } from '../../../src/course/lesson-schema';
import { LESSONS } from '../../../src/platform/lessons';

test.each(readdirSync('lessons'))('%s passes the schema, and the app loads the same lesson', (name) => {
  const lesson = LESSONS.find(({ id }) => `${id}.json` === name);
  expect(parseLesson(readFileSync(`lessons/${name}`, 'utf8'))).toEqual({ ok: true, lesson });
  expect(readLesson(lesson)).toEqual({ ok: true, lesson });
});
