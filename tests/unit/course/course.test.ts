import { beforeAll, expect, test } from 'vitest';
import en from '../../../locales/en/lesson-plans.json';
import ru from '../../../locales/ru/lesson-plans.json';
import { playLesson } from '../../../scripts/simulate/lessons';
import { mean } from '../../../scripts/simulate/report';
import { FORMS, formTraits, standardsOf, suits } from '../../../src/activities/menu';
import { loadActivities } from '../../../src/activities/registry';
import { sum, unique } from '../../../src/core/lists';
import { lessonsIn, UNITS } from '../../../src/course/units';
import { COURSE, loadLesson } from '../../../src/files/course-index';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { GAMES } from '../../../src/games/catalogue';
import { servesLevel } from '../../../src/learning/kinds';
import bases from '../../../src/links/link-bases.json';

const STANDARDS = Object.entries({
  'K.CC': 'A.1 A.2 A.3 B.4 B.5 C.6 C.7',
  'K.OA': 'A.1 A.2 A.3 A.4 A.5',
  'K.NBT': 'A.1',
  '1.OA': 'A.1 A.2 B.3 B.4 C.5 C.6 D.7 D.8',
  '1.NBT': 'A.1 B.2 B.3 C.4 C.5 C.6',
}).flatMap(([domain, codes]) => codes.split(' ').map((code) => `${domain}.${code}`));

/** The games' kinds of prompt that ask each standard. An activity's forms name their own. */
const IN_GAMES = {
  'K.CC.A.2': ['walk-circles', 'next-circle'],
  'K.CC.B.4': ['match-pips', 'count-hops', 'walk-circles', 'count-right'],
  'K.CC.B.5': ['name-pips'],
  'K.CC.C.6': ['fuller-cauldron', 'best-potion', 'pair-off'],
  'K.MD.B.3': ['sort-tokens'],
  'K.OA.A.1': ['hops-left', 'pair-off'],
  'K.OA.A.2': ['hops-left', 'add-strengths'],
  '1.OA.A.2': ['three-strengths'],
  '1.OA.B.3': ['make-ten', 'three-strengths'],
  '1.OA.B.4': ['catch-up'],
  '1.OA.C.5': ['landing', 'count-back'],
  '1.OA.C.6': ['landing', 'add-move', 'make-ten', 'count-back'],
  '1.OA.D.8': ['missing-part', 'catch-up'],
  '1.NBT.B.3': ['further', 'higher-sum'],
  '1.NBT.C.4': ['big-sum'],
  '2.OA.A.1': ['whole-score'],
};

/** Where a standard is about a size of number, a prompt's label is not enough. */
const NUMBERS = {
  'K.OA.A.4': ({ numbers }) => numbers.includes(10) || sum(numbers) === 10,
  '1.NBT.A.1': ({ numbers, expected }) => Math.max(...numbers, expected) > 20,
  '1.NBT.B.2': ({ numbers }) => Math.max(...numbers) >= 20,
  '1.NBT.B.3': ({ numbers }) => Math.max(...numbers) >= 10,
  '1.NBT.C.4': ({ numbers }) => Math.max(...numbers) >= 10,
};

function asks(standard, result) {
  const isTask = FORMS.some(({ kind }) => kind === result.kind);
  const isNamed = isTask
    ? standardsOf(formTraits(result.kind), result.level).includes(standard)
    : IN_GAMES[standard]?.includes(result.kind);
  return isNamed && (NUMBERS[standard]?.(result) ?? true);
}

beforeAll(() => loadActivities());

test('the course is twelve units of six lessons, each at its unit’s level, and keeps every released id', () => {
  expect(UNITS.map((unit) => lessonsIn(unit, LESSONS).map(({ level }) => level))).toEqual(
    UNITS.map(({ level }) => Array(6).fill(level)),
  );
  expect(LESSONS.map(({ unit }) => unit)).toEqual(UNITS.flatMap(({ id }) => Array(6).fill(id)));
  expect(LESSONS.map(({ id }) => id)).toEqual(expect.arrayContaining(bases.lessons.map(({ id }) => id)));
});

test('the index leads to the same lessons', async () => {
  expect(await Promise.all(COURSE.map(loadLesson))).toEqual(LESSONS);
});

test('the lessons name all 27 standards', () => {
  const named = LESSONS.flatMap(({ curriculum }) => curriculum);
  expect([STANDARDS.length, STANDARDS.filter((standard) => !named.includes(standard))]).toEqual([27, []]);
});

test.each([
  ['work, whatever its numbers', ({ activity, game, kinds }) => [activity.forms, game, kinds].join()],
  ['sticker', ({ sticker }) => sticker],
  ...['title', 'goal', 'adultSays', 'followUp'].flatMap((field) =>
    ['en', 'ru'].map((code) => [`${field} in ${code}`, (lesson) => lesson[field][code]]),
  ),
  ...Object.keys(en['race-pips']).map((part) => [`plan’s ${part}`, ({ id }) => `${en[id][part]} ${ru[id][part]}`]),
])('no two lessons have the same %s', (_, valueOf) => {
  const values = LESSONS.map(valueOf);
  expect(values.filter((value, place) => !value || values.indexOf(value) !== place)).toEqual([]);
});

test.each(LESSONS)('$id has a review, an activity and a game that suit its level and its skills', (lesson) => {
  const { level, skills, activity, kinds } = lesson;
  const first = GAMES[lesson.game].kinds.find(({ kind }) => kind === kinds[0]);
  expect(lesson.review).toBeGreaterThan(0);
  expect(activity.forms.map(formTraits).filter((form) => !suits(form, level) || !skills.includes(form.skill))).toEqual(
    [],
  );
  expect([skills.includes(first.skill), servesLevel(first, level)]).toEqual([true, true]);
  if (level <= 3) expect([lesson.rules, lesson.openHands]).toEqual(['mini', lesson.game === 'enchantresses']);
});

test.each(LESSONS)('$id really asks each standard that it names, in about 7 to 10 minutes', (lesson) => {
  // With no review, whatever is asked is the lesson's own.
  const plays = [1, 2, 3].map((seed) => playLesson({ ...lesson, review: 0 }, seed));
  const results = plays.flatMap((play) => play.results);
  const named = lesson.curriculum.filter((code) => !code.startsWith('EYFS'));
  expect(named.filter((standard) => !results.some((result) => asks(standard, result)))).toEqual([]);
  expect(unique(results.map(({ skill }) => skill))).toContain(lesson.skills[0]);
  const minutes = mean(plays.map((play) => play.minutes)) + lesson.review / 4;
  expect(minutes).toBeGreaterThan(5.5);
  expect(minutes).toBeLessThan(11.5);
});
