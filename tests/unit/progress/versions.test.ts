import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answersCsv } from '../../../src/cli/report';
import { ownLessons } from '../../../src/files/own-lessons';
import { levelsOf } from '../../../src/learning/estimates';
import { backupOf, backupText } from '../../../src/progress/backup';
import { eraseChildren } from '../../../src/progress/class-edits';
import { checkRecords } from '../../../src/progress/damage';
import { learnerState, restoreLearner } from '../../../src/progress/learner-state';
import { readCode } from '../../../src/progress/progress-code';
import { heldKey } from '../../../src/progress/records/texts';
import { openReporter } from '../../../src/progress/report';
import { attempt, device, mergeInto, TERM_START, visit, YEARS_COURSE } from './support';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8').trim();
const DETAIL = { expected: [2, 5], given: [[5], [2, 5]] };
const LEVELS = { pips: 6, sort: 5, count: 4, 'count-on': 3, add: 2, subtract: 1, compare: 2 };

function restored(...texts) {
  const store = device();
  mergeInto(store, ...texts);
  return store;
}

test('a version 2 backup opens', () => {
  const store = restored(fixture('backup-v2.json'));
  expect(store.members()).toMatchObject([
    { id: 'anya', name: 'Аня', avatar: 'owl', group: 'Совы', nextLesson: 'own-sums' },
    { id: 'ben', pinnedLevel: 3 },
  ]);
  expect(store.history('anya')).toMatchObject({
    visits: [visit('anya', { lesson: 'own-sums' })],
    attempts: [
      attempt('anya', 0),
      attempt('anya', 1, { at: TERM_START - 99, outcome: 'hinted', slips: ['decade'], detail: DETAIL }),
    ],
  });
  expect(ownLessons(store)).toMatchObject([{ id: 'own-sums', title: { ru: 'Наши суммы' } }]);
  expect(levelsOf(store.estimates('ben'))).toMatchObject(LEVELS);
  expect(store.completedLessons('ben')).toEqual(['chase-hops', 'own-sums']);
});

test('a version 2 code opens', () => {
  expect(readCode(fixture('progress-code-v2.txt'), ['own-sums'])).toEqual({
    ok: true,
    levels: LEVELS,
    pinned: 3,
    avatar: 'bear',
    lessons: ['chase-hops', 'own-sums'],
    unknown: 0,
  });
});

test.each([1, 2])('a learner’s state of version %i opens', (version) => {
  const store = device();
  expect(restoreLearner(store, 'a', fixture(`learner-state-v${version}.txt`))).toBe(true);
  expect(store.estimates('a')['count-on']).toMatchObject({ seen: 2, ...(version > 1 && { at: TERM_START - 99 }) });
  expect(store.completedLessons('a')).toEqual(['own-sums']);
});

test('a learner’s state holds 20 dated skills and 72 lessons in 3,000 characters, also the skills that it does not know', () => {
  const estimates = YEARS_COURSE.skills.map((skill) => [skill, { rating: 3.125, seen: 1234, at: TERM_START }]);
  const [school, home] = [device(), device()];
  restoreLearner(school, 'a', JSON.stringify([1, [TERM_START, Object.fromEntries(estimates)], []]));
  for (const lesson of [...YEARS_COURSE.lessons, 'own-sums']) school.saveVisit(visit('a', { lesson }));
  school.addAttempt(attempt('a', 0));
  const state = learnerState(school, 'a', YEARS_COURSE);
  expect(state.length).toBeLessThanOrEqual(3000);
  restoreLearner(home, 'a', state, YEARS_COURSE);
  expect(home.completedLessons('a')).toHaveLength(73);
  expect(Object.keys(home.estimates('a'))).toEqual(YEARS_COURSE.skills);
  expect(home.estimates('a')).toEqual(school.estimates('a'));
});

test('what release 0.1 must go on changing stays in its version: children, and sessions that gain nothing', () => {
  const old = fixture('backup-v1.json');
  const store = restored(old);
  store.updateChild('anya', { name: 'Анна' });
  store.addAttempt(attempt('anya', 0, { session: 'new' }));
  store.saveVisit(visit('anya', { lesson: 'race-pips' }));
  mergeInto(store, old, backupText(store));
  const newer = [...backupOf(store)].filter(([, text]) => !text.startsWith('[1'));
  expect(newer.map(([key]) => key)).toEqual(['visit:anya:new']);
});

test('skills, levels, slips and fields from a later version outlast play, edits and a backup', () => {
  const later = device();
  later.addChild({ avatar: 'yeti', hat: 'crown' }, 'a');
  later.saveVisit(visit('a', { activity: 'scales' }));
  const strange = [
    attempt('a', 0, { skill: 'weigh', slips: ['longer-row'] }),
    attempt('a', 1, { level: 7 }),
    attempt('a', 2, { milliseconds: 900, slips: ['mirrored'] }),
  ];
  strange.forEach(later.addAttempt);

  const store = restored(backupText(later));
  store.updateChild('a', { name: 'Ann' });
  store.addAttempt(attempt('a', 3));
  store.saveVisit(visit('a', { seconds: 400 }));
  expect(openReporter(store)(store.children()[0], 0).seen.tally.all).toBe(2);
  const copy = restored(backupText(store));
  expect(copy.history('a')).toMatchObject({
    unknown: strange.slice(0, 2),
    attempts: [strange[2], attempt('a', 3)],
    visits: [{ activity: 'scales', seconds: 400 }],
  });
  expect(copy.records.text('child:a:')).toContain('"hat":"crown"');
});

test('records of a later kind or version travel on, two that differ are both kept, and all go when she is erased', async () => {
  const [first, second] = ['[1,"red"]', '[1,"blue"]'].map((text) => {
    const store = device();
    store.addChild({ avatar: 'fox' }, 'a');
    for (const entry of [
      ['reward:a:hat', text],
      ['visit:a:s', '[9,"later"]'],
      ['matches:/match:m', '{}'],
      ['learner:7/done:learner:x', '[1]'],
    ])
      store.records.put(...entry);
    return store;
  });
  const store = restored(backupText(restored(backupText(first), backupText(second))), backupText(second));
  expect(checkRecords(store)).toBe(3);
  expect([...backupOf(store).values()].slice(1).sort()).toEqual(['[1,"blue"]', '[1,"red"]', '[9,"later"]']);
  await eraseChildren(store, store.members());
  expect(store.storage.keys()).toEqual(['child:a:']);
});

test('a copy that an earlier version could only hold is joined in', () => {
  const [store, other] = [device(), device()];
  store.addAttempt(attempt('a', 0));
  other.addAttempt(attempt('a', 1));
  const [[key, text]] = backupOf(other);
  store.records.put(heldKey(key, text), text);
  checkRecords(store);
  expect([store.history('a').attempts.length, store.storage.keys()]).toEqual([2, [key]]);
});

test('the report has a heading and one row for each answer in backups of both versions', () => {
  const store = restored(fixture('backup-v1.json'), fixture('backup-v2.json'), fixture('backup-v1.json'));
  store.updateChild('ben', { name: '=1+1' });
  store.addAttempt(attempt('ben', 0, { skill: 'weigh', detail: DETAIL }));
  const lines = [...answersCsv(store)].join('').trim().split('\r\n');
  expect(lines).toHaveLength(5);
  expect(lines[0]).toMatch(/^child,name,picture,group,status,time,/);
  expect(lines.at(-1)).toBe(
    `ben,"'=1+1",bear,,archived,2026-09-01T08:00:00Z,sitting001,0,,,,weigh,4,landing,7 | 3,10,10,first-try,,"${JSON.stringify(DETAIL).replaceAll('"', '""')}"`,
  );
});
