import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { readLesson } from '../../../src/course/lesson-schema';
import { readCarriedLesson } from '../../../src/links/carried-lesson';
import { isOnlyHere, lessonLink, linkOnPaper } from '../../../src/links/lesson-link';
import { squeeze } from '../../../src/links/squeeze';
import { LESSONS } from '../../../src/files/shipped-lessons';

const SITE = 'https://school.example/maths/?lang=ru#top';
const carriedBy = (lesson) => new URL(lessonLink(lesson, {}, SITE)).searchParams.get('custom');
const problemOf = (text) => readCarriedLesson(text).problems[0].key;
const edited = (lesson) => ({ ...lesson, id: 'mine', title: { ru: 'Урок 1 «А» <b>&', en: 'Ours 🎲' }, minutes: 7 });

test('an unchanged shipped lesson is linked by its id', () => {
  const [lesson] = LESSONS;
  expect(lessonLink(lesson, { lock: true, preview: true }, SITE)).toBe(
    `https://school.example/maths/?lesson=${lesson.id}&lock=on&preview=on`,
  );
});

test.each(LESSONS)('an edited $id travels whole, in a QR code that is coarse enough to scan', (shipped) => {
  const lesson = edited(shipped);
  expect(readCarriedLesson(carriedBy(lesson))).toEqual({ ok: true, lesson });
  expect(encode(lessonLink(lesson, { lock: true }, SITE)).version).toBeLessThanOrEqual(10);
});

test('a printed plan has its lesson’s link only where a tablet could scan and open it', () => {
  const [lesson] = LESSONS;
  expect(linkOnPaper(lesson, SITE)).toBe(`https://school.example/maths/?lesson=${lesson.id}&who=ask`);
  expect(linkOnPaper(lesson, 'http://127.0.0.1:4180/')).toBeNull();
  expect(linkOnPaper({ ...lesson, id: 'mine', goal: LESSONS[1].followUp }, SITE)).toBeNull();
});

test('a lesson unlike any shipped one travels too', () => {
  const { lesson } = readLesson({ id: 'bare', game: 'caps-chase' });
  expect(readCarriedLesson(carriedBy(lesson))).toEqual({ ok: true, lesson });
});

test('a link of the first version still opens', () => {
  const { lesson } = readCarriedLesson(readFileSync('tests/fixtures/lesson-link-v1.txt', 'utf8').trim());
  expect(lesson).toMatchObject({ id: 'mine', game: 'caps-race', minutes: 7 });
});

test('a link of the first version opens the lesson that it was made from, however the course has changed since', () => {
  for (const { custom, lesson } of JSON.parse(readFileSync('tests/fixtures/lesson-links-v1.json', 'utf8')))
    expect(readCarriedLesson(custom)).toEqual({ ok: true, lesson });
});

test('a refusal names its cause', () => {
  expect(problemOf(carriedBy(edited(LESSONS[0])).slice(0, -12))).toBe('share:link.damaged');
  expect(problemOf('A'.repeat(8001))).toBe('share:link.tooLong');
  expect(problemOf(squeeze([3, null, {}]))).toBe('share:link.otherVersion');
  expect(problemOf(squeeze([1, 'no-such-lesson', {}]))).toBe('share:link.otherVersion');
  expect(problemOf(squeeze([1, LESSONS[0].id, { level: 9 }]))).toBe('lesson-errors:wrong');
});

test('a short link that unpacks to megabytes is refused', () => {
  const bomb = squeeze([1, null, { id: 'a'.repeat(5_000_000) }]);
  expect(bomb.length).toBeLessThan(8000);
  expect(problemOf(bomb)).toBe('share:link.damaged');
});

test('whatever a link holds, the reader gives a valid lesson or a reason', () => {
  const good = carriedBy(edited(LESSONS[0]));
  const mutated = fc
    .tuple(fc.nat(good.length), fc.nat(4), fc.string({ maxLength: 4 }))
    .map(([at, cut, put]) => good.slice(0, at) + put + good.slice(at + cut));
  const changes = fc.dictionary(fc.constantFrom(...Object.keys(LESSONS[0]), '__proto__'), fc.jsonValue(), {
    maxKeys: 2,
  });
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.base64String(),
    mutated,
    fc.jsonValue().map(squeeze),
    changes.map((fields) => squeeze([1, LESSONS[0].id, fields])),
  );
  fc.assert(
    fc.property(texts, (text) => {
      const reading = readCarriedLesson(text);
      return reading.ok ? readLesson(reading.lesson).ok : reading.problems.length > 0;
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test('only loopback and files count as addresses that pupils cannot open', () => {
  const here = ['file:///a.html', 'http://localhost:1/', 'http://a.localhost/', 'http://127.0.0.1/', 'http://[::1]/'];
  const elsewhere = ['http://192.168.1.5:4180/', 'https://localhost.example/'];
  expect([...here, ...elsewhere].filter((address) => isOnlyHere(new URL(address)))).toEqual(here);
});
