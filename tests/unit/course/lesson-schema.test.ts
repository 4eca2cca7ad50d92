import { readdirSync, readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { describe, expect, test } from 'vitest';
import { lessonSchema, parseLesson, readLesson } from '../../../src/course/lesson-schema';
import { GAME_IDS, GAMES } from '../../../src/games/catalogue';
import { readLessonFile } from '../../../src/files/lesson-file';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { LANGUAGES, worded } from './support';

const FIXTURE = readFileSync('tests/fixtures/lesson-v1.json', 'utf8');
const GUIDE = readFileSync('docs/lessons.md', 'utf8');

test.each(readdirSync('lessons'))('%s passes the schema, and the app loads the same lesson', (name) => {
  const lesson = LESSONS.find(({ id }) => `${id}.json` === name);
  expect(parseLesson(readFileSync(`lessons/${name}`, 'utf8'))).toEqual({ ok: true, lesson });
  expect(readLesson(lesson)).toEqual({ ok: true, lesson });
});

test('the published JSON Schema is the one that the product checks with (`vitest run --update` rewrites it)', async () => {
  const published = { title: 'A Caps & Cauldrons lesson', ...toJsonSchema(lessonSchema) };
  await expect(`${JSON.stringify(published, null, 2)}\n`).toMatchFileSnapshot('../../../public/lesson.schema.json');
});

test('a file of version 1 opens with every field as it was written', () => {
  const { $schema, goal, ...written } = JSON.parse(FIXTURE);
  expect($schema).toBeDefined();
  expect(parseLesson(FIXTURE)).toEqual({ ok: true, lesson: { ...written, goal: { en: goal } } });
});

test('the guide has a row for every field and kind of prompt, and its lessons are valid', () => {
  const kinds = GAME_IDS.flatMap((game) => GAMES[game].kinds.map(({ kind }) => kind));
  const fields = Object.keys(lessonSchema.options[0].entries);
  expect([...fields, ...kinds].filter((name) => !GUIDE.includes(`\`${name}\``))).toEqual([]);
  const examples = [...GUIDE.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => parseLesson(json));
  expect(examples.length).toBeGreaterThan(1);
  expect(examples.filter(({ ok }) => !ok)).toEqual([]);
});

describe('a lesson file', () => {
  const inWindows1251 = (text) =>
    Uint8Array.from(text, (letter) => letter.charCodeAt(0) - (/[А-я]/.test(letter) ? 0x350 : 0));

  test.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${FIXTURE}`)],
    ['Windows line ends', Buffer.from(FIXTURE.replaceAll('\n', '\r\n'))],
    ['UTF-16', Buffer.from(`\uFEFF${FIXTURE}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${FIXTURE}`, 'utf16le').swap16()],
    ['windows-1251', inWindows1251(FIXTURE)],
  ])('reads the same with %s', (_, bytes) => expect(readLessonFile(bytes)).toEqual(parseLesson(FIXTURE)));

  test('reads in the encoding that is named, where none can be guessed', () => {
    expect(readLessonFile(Buffer.from(FIXTURE, 'utf16le'), 'utf-16le')).toEqual(parseLesson(FIXTURE));
  });

  const race = (fields) => JSON.stringify({ id: 'a', game: 'caps-race', ...fields });

  test.each([
    ['{"id": "a"}', /“game” is missing.*caps-race, caps-chase, enchantresses/],
    [race({ level: '3' }), /“level” cannot be "3".*1, 2, 3, 4, 5, 6/],
    [race({ levle: 3 }), /“levle” is unknown.*level/],
    [race({ skills: ['add', 'times'] }), /“skills\[1\]” cannot be "times".*count-on/],
    [race({ kinds: ['pair-off'] }), /“kinds\[0\]” cannot be "pair-off".*landing/],
    [race({ minutes: 0 }), /“minutes” cannot be 0.*from 1 to 60/],
    [race({ players: ['bot', 'bot'] }), /“players”.*must be child/],
    [race({ positions: [{ everyone: [30] }] }), /“positions\[0\]”.*no circle 30.*1 to 26/],
    [race({ version: 3 }), /“version” is 3.*newer/],
    ['{"id": "a",\n"game": "caps-race",\n}', /not valid JSON near line 3/],
    ['{"id": "a",\n"title": “Race”}', /line 2.*curly quotes/],
    ['['.repeat(40_000), /not valid JSON/],
    [inWindows1251(race({ title: 'Пятница', players: ['child', 'bot'], level: 4 })), /wrong encoding/],
    ['[]', /not a lesson/],
    [' ', /empty/],
    ['PK\x03\x04\x14\x00', /not a text file/],
    [race({ goal: 'x'.repeat(1_000_000) }), /too long/],
  ])('is refused with its cause: %#', (text, cause) => {
    const { problems } = readLessonFile(Buffer.from(text));
    expect(problems.map((problem) => worded(problem)).join('\n')).toMatch(cause);
    for (const language of LANGUAGES) expect(worded(problems[0], language)).not.toMatch(/\{\{/);
  });
});
