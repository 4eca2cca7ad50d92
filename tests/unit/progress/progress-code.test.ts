import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AVATARS } from '../../../src/art/avatar-ids';
import { levelsOf } from '../../../src/learning/estimates';
import { bySkill, LEVELS } from '../../../src/learning/skills';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { applyCode, readCode, writeCode } from '../../../src/progress/progress-code';
import { mangled } from '../support/mangle';
import { attempt, device } from './support';

const IDS = [...LESSONS.map(({ id }) => id), 'my-own'];
const CODE = readFileSync('tests/fixtures/progress-code-v1.txt', 'utf8').trim();
const carried = fc.record({
  levels: fc.record(bySkill(() => fc.constantFrom(...LEVELS))),
  picture: fc.nat(AVATARS.length - 1),
  lessons: fc.subarray(IDS),
});

test('a version 1 code opens', () => {
  expect(readCode(CODE, IDS)).toEqual({
    ok: true,
    levels: { pips: 6, sort: 5, count: 4, 'count-on': 3, add: 2, subtract: 1, compare: 2 },
    picture: AVATARS.indexOf('panda'),
    lessons: ['chase-hops', 'race-sums', 'my-own'],
    unknown: 0,
  });
});

test('a code typed in small Cyrillic look-alikes, with spaces, brings her levels and lessons to a clean device', () => {
  const retyped = (code) =>
    code.replace(/[ABCEHKMPTXY013-]/g, (one) => 'авсенкмртхуоlз '['ABCEHKMPTXY013-'.indexOf(one)]).toLowerCase();
  const holds = (given) => {
    const store = device();
    const { id } = store.addChild({ avatar: 'fox' });
    const reading = readCode(` ${retyped(writeCode(given))}\n`, IDS);
    applyCode(store, id, reading);
    expect(reading.picture).toBe(given.picture);
    expect(levelsOf(store.estimates(id))).toEqual(given.levels);
    expect(store.completedLessons(id)).toEqual([...given.lessons].sort());
  };
  fc.assert(fc.property(carried, holds), { seed: 1, numRuns: 100 });
});

test('a code for the whole course has twelve characters', () => {
  const lessons = LESSONS.map(({ id }) => id);
  expect(writeCode({ levels: bySkill(() => 6), picture: 35, lessons })).toMatch(/^\w{4}-\w{4}-\w{4}$/);
});

test('every wrong character and every swap of neighbours is caught', () => {
  const code = CODE.replaceAll('-', '');
  const slips = [...code].flatMap((_, place) => [
    ...[...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'].map((other) => code.slice(0, place) + other + code.slice(place + 1)),
    code.slice(0, place) + (code[place + 1] ?? '') + code[place] + code.slice(place + 2),
  ]);
  expect(slips.filter((typed) => typed !== code && readCode(typed, IDS).cause !== 'mistyped')).toEqual([]);
});

test('any other text is refused with a cause', () => {
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    mangled(Buffer.from(CODE)).map((bytes) => Buffer.from(bytes).toString()),
  );
  const holds = (text) => {
    const reading = readCode(text, IDS);
    if (reading.ok) expect(writeCode(reading)).toBe(CODE);
    else expect(['length', 'mistyped', 'character']).toContain(reading.cause);
  };
  fc.assert(fc.property(texts, holds), { seed: 2, numRuns: 1000 });
});

test('a code keeps the answers that are here, and counts the lessons that are not', () => {
  const store = device();
  store.addAttempt(attempt('a', 0));
  const reading = readCode(CODE, []);
  applyCode(store, 'a', reading);
  expect([reading.unknown, store.history('a').attempts.length]).toEqual([1, 1]);
  expect(levelsOf(store.estimates('a'))).toEqual(reading.levels);
});
