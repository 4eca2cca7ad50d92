import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AVATARS } from '../../../src/art/avatar-ids';
import { levelsOf } from '../../../src/learning/estimates';
import { bySkill, LEVELS, SKILLS } from '../../../src/learning/skills';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { applyCode, codeOf } from '../../../src/progress/apply-code';
import { ID_TABLE } from '../../../src/progress/id-table';
import { readCode, writeCode } from '../../../src/progress/progress-code';
import { backupText } from '../../../src/progress/backup';
import { mangled } from '../support/mangle';
import { attempt, device, mergeInto, visit, YEARS_COURSE } from './support';

const IDS = [...LESSONS.map(({ id }) => id), 'my-own'];
const CODE = readFileSync('tests/fixtures/progress-code-v1.txt', 'utf8').trim();
const carried = fc.record({
  levels: fc.record(bySkill(() => fc.constantFrom(...LEVELS))),
  avatar: fc.constantFrom(...AVATARS),
  pinned: fc.constantFrom(null, ...LEVELS),
  lessons: fc.subarray(IDS),
});

test('a version 1 code opens', () => {
  expect(readCode(CODE, IDS)).toEqual({
    ok: true,
    levels: { pips: 6, sort: 5, count: 4, 'count-on': 3, add: 2, subtract: 1, compare: 2 },
    avatar: 'panda',
    pinned: null,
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
    expect([reading.avatar, store.children()[0].pinnedLevel]).toEqual([given.avatar, given.pinned]);
    expect(levelsOf(store.estimates(id))).toEqual(given.levels);
    expect(store.completedLessons(id)).toEqual([...given.lessons].sort());
  };
  fc.assert(fc.property(carried, holds), { seed: 1, numRuns: 100 });
});

test('every skill and shipped lesson has a place in the table, where those of version 1 stay first', () => {
  expect(SKILLS.filter((skill) => !ID_TABLE.skills.includes(skill))).toEqual([]);
  expect(LESSONS.filter(({ id }) => !ID_TABLE.lessons.includes(id))).toEqual([]);
  const released = ID_TABLE.lessons.slice(0, 19);
  expect(released).toEqual([...released].sort());
});

const whole = {
  levels: Object.fromEntries(YEARS_COURSE.skills.map((skill, place) => [skill, (place % 8) + 1])),
  pinned: 7,
  avatar: AVATARS.at(-1),
  lessons: YEARS_COURSE.lessons,
};

test('a code for 72 lessons and 20 skills has 36 characters', () => {
  const code = writeCode(whole, YEARS_COURSE);
  expect(code.replaceAll('-', '')).toHaveLength(36);
  expect(readCode(code, [], YEARS_COURSE)).toEqual({ ok: true, unknown: 0, ...whole });
});

test('a code from a larger course gives the skills and lessons that this version has, and counts the other lessons', () => {
  const reading = readCode(writeCode(whole, YEARS_COURSE), IDS);
  expect(Object.keys(reading.levels)).toEqual(ID_TABLE.skills);
  expect([reading.lessons, reading.unknown]).toEqual([ID_TABLE.lessons, 72 - ID_TABLE.lessons.length]);
});

test('a code carries a hundred lessons of the teacher’s own', () => {
  const lessons = Array.from({ length: 100 }, (_, place) => `own-${place}`);
  expect(readCode(writeCode({ ...whole, lessons }), lessons).lessons).toEqual(lessons);
});

test('undoing a code brings back her levels, pin and lessons, even after a backup made in between is merged', () => {
  const store = device();
  store.addChild({ avatar: 'fox', age: 7, pinnedLevel: 5 }, 'a');
  store.addAttempt(attempt('a', 0));
  store.saveVisit(visit('a', { lesson: 'race-sums' }));
  const her = () => [store.estimates('a'), codeOf(store, store.children()[0])];
  const before = her();
  const undo = applyCode(store, 'a', { levels: bySkill(() => 1), pinned: 1, lessons: ['race-sums', 'race-pips'] });
  expect(levelsOf(store.estimates('a')).add).toBe(1);
  const between = backupText(store);
  undo();
  mergeInto(store, between);
  expect(her()).toEqual(before);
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
    if (reading.ok) expect(reading).toEqual(readCode(CODE, IDS));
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
  expect(levelsOf(store.estimates('a'))).toMatchObject(reading.levels);
});
