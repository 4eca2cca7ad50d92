import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { range } from '../../../src/core/lists';
import { ageOfGroup, levelsForAge } from '../../../src/planning/age-groups';
import { layOut, termProblem } from '../../../src/planning/lay-out';
import { moved, rowsOf, savePlan, spliced } from '../../../src/planning/plans';
import { planOf } from '../../../src/progress/assignments';
import { backupText } from '../../../src/progress/backup';
import { addDays, dayOf, startOfDay, teachingDays } from '../../../src/progress/calendar';
import { device, mergeInto } from '../progress/support';

const YEAR = { weekdays: [2, 4], from: '2026-09-01', to: '2027-05-31', holidays: [['2026-12-31', '2027-01-08']] };
const lessons = (count) => range(1, count).map((n) => ({ id: `lesson-${n}`, game: 'caps-race' }));
const planWith = (entries, term = YEAR) => ({ ...term, age: 5, entries, deleted: false });
const idsOf = (entries, kind) => entries.filter((entry) => entry.kind === kind).map(({ id }) => id);

test('teaching days are the chosen weekdays of the term, without its holidays', () => {
  const days = teachingDays(YEAR);
  expect(days).toHaveLength(75);
  expect(days.slice(0, 3)).toEqual(['2026-09-01', '2026-09-03', '2026-09-08']);
  expect(days[days.indexOf('2026-12-29') + 1]).toBe('2027-01-12');
});

test.each(['Asia/Kamchatka', 'America/Los_Angeles'])('a day begins at its own midnight in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  for (const day of ['2026-11-01', '2026-11-02', '2027-03-14', '2027-03-15']) {
    expect(dayOf(startOfDay(day))).toBe(day);
    expect(dayOf(startOfDay(day) - 1)).toBe(addDays(day, -1));
  }
  vi.unstubAllEnvs();
});

test('a year has all its lessons, practice, games, and a check in autumn, winter and spring', () => {
  const plan = planWith(layOut(YEAR, lessons(36)));
  const checks = rowsOf(plan).filter(({ entry }) => entry.kind === 'check');
  expect(checks.map(({ day }) => day)).toEqual(['2026-09-01', '2027-01-19', '2027-05-27']);
  expect(['lesson', 'practice', 'game'].map((kind) => idsOf(plan.entries, kind).length)).toEqual([36, 24, 12]);
});

test('any term is filled exactly, in the order of the course, and practises only what has been taught', () => {
  const term = fc.record({
    weekdays: fc.subarray(range(0, 6), { minLength: 1 }),
    days: fc.integer({ min: 6, max: 365 }),
  });
  fc.assert(
    fc.property(term, fc.integer({ min: 1, max: 36 }), ({ weekdays, days }, count) => {
      const term = { ...YEAR, weekdays, to: addDays(YEAR.from, days) };
      const entries = layOut(term, lessons(count));
      const taught = idsOf(entries, 'lesson');
      expect(entries).toHaveLength(teachingDays(term).length);
      expect(taught).toEqual(lessons(taught.length).map(({ id }) => id));
      entries.forEach(({ kind, id }, place) => {
        if (kind === 'practice') expect(idsOf(entries.slice(0, place), 'lesson')).toContain(id);
      });
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a group takes the levels of its middle age', () => {
  expect(levelsForAge(ageOfGroup([{ age: 4 }, { age: null }, { age: 6 }, { age: 6 }]))).toEqual([3, 4, 5]);
  expect(levelsForAge(ageOfGroup([{ age: null }]))).toEqual([2, 3, 4]);
});

test.each([
  [{ weekdays: [] }, 'noWeekdays'],
  [{ from: '' }, 'noDates'],
  [{ to: '2026-08-31' }, 'backwards'],
  [{ to: '9999-05-31' }, 'tooLong'],
  [{ holidays: [['2027-01-08', '2026-12-31']] }, 'badHoliday'],
  [{ holidays: [['2026-01-01', '2028-01-01']] }, 'noDays'],
  [{}, null],
])('a term with %j has the problem %s', (changes, problem) => {
  expect(termProblem({ ...YEAR, ...changes })).toBe(problem);
});

test('moving, inserting and a new holiday shift the other days, and lose nothing', () => {
  const [a, b, c, extra] = [...'abcx'].map((id) => ({ kind: 'lesson', id }));
  const plan = planWith([a, b, c], { ...YEAR, to: '2026-09-08' });
  const dated = (changes) =>
    rowsOf({ ...plan, ...changes }).map(({ day, entry }) => `${day?.slice(8) ?? '-'}${entry.id}`);
  expect(dated({ entries: moved(plan, 0, 2) })).toEqual(['01b', '03c', '08a']);
  expect(dated({ entries: spliced(plan, 1, 0, extra) })).toEqual(['01a', '03x', '08b', '-c']);
  expect(dated({ entries: spliced(plan, 0, 1) })).toEqual(['01b', '03c', '08']);
  expect(dated({ holidays: [['2026-09-03', '2026-09-03']] })).toEqual(['01a', '08b', '-c']);
  expect(dated({ entries: moved({ ...plan, entries: [a] }, 0, 2) })).toEqual(['01', '03', '08a']);
});

test('a plan travels in a backup under any spelling of its group, and so does its undoing', async () => {
  const [desk, tablet] = [device(), device()];
  const plan = planWith(layOut(YEAR, lessons(24)));
  const undo = savePlan(desk, 'Пчёлки', plan);
  await mergeInto(tablet, backupText(desk));
  expect(planOf(tablet, 'пчелки')).toEqual(plan);
  undo();
  await mergeInto(tablet, backupText(desk));
  expect(planOf(tablet, 'Пчёлки')).toBeNull();
});
