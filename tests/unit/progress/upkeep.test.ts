import { expect, test, vi } from 'vitest';
import { playSchoolYear } from '../../../scripts/bench/school-year';
import { sum } from '../../../src/core/lists';
import { memoryStorage } from '../../../src/storage/key-value';
import { backupOf, backupText } from '../../../src/progress/backup';
import { openReporter } from '../../../src/progress/report';
import { openProgress } from '../../../src/storage/open-progress';
import {
  charactersUsed,
  checkRecords,
  damagedRecords,
  isBackupDue,
  moveOut,
  noteBackup,
  saveAgain,
} from '../../../src/progress/upkeep';
import { attempt, browser, contents, DAY, device, mergeInto, TERM_START, visit } from './support';

function school(children, weeks, storage = memoryStorage()) {
  const store = device(storage);
  playSchoolYear(store, children, weeks);
  return store;
}

test('a class of 30 keeps a school year of 81,000 attempts in 2.5 million characters', () => {
  const store = school(30, 36);
  expect(sum(store.children().map(({ id }) => store.history(id).attempts.length))).toBe(81_000);
  expect(charactersUsed(store.storage)).toBeLessThan(2_500_000);
});

test('the class report reads each record once, and not again until it changes', () => {
  const store = device(school(4, 2).storage);
  const get = vi.spyOn(store.storage, 'get');
  const reportOf = openReporter(store);
  const answers = () => store.children().map((child) => reportOf(child, 0).seen.tally.all);
  answers();
  store.updateChild(store.children()[0].id, { name: 'Аня' });
  expect(answers()).toEqual([150, 150, 150, 150]);
  expect(get.mock.calls.filter(([key]) => key.startsWith('visit:'))).toHaveLength(4 * 6);
  store.addAttempt(attempt(store.children()[1].id, 0));
  expect(answers()).toEqual([150, 151, 150, 150]);
});

test('moving old terms out frees room and keeps levels and totals, and the backup brings the details back', () => {
  const store = school(2, 8);
  const figures = () =>
    store.children().map((child) => {
      const { level, skills, tally, sessions, minutes } = openReporter(store)(child, 0).seen;
      return { level, skills, tally, sessions, minutes, estimates: store.estimates(child.id) };
    });
  const [before, saved, room] = [figures(), backupText(store), charactersUsed(store.storage)];
  expect(moveOut(store, backupOf(store), TERM_START + 42 * DAY)).toBe(2 * 18 * 25);
  expect(figures()).toEqual(before);
  expect(charactersUsed(store.storage)).toBeLessThan(0.7 * room);
  mergeInto(store, saved);
  expect(backupText(store)).toBe(saved);
});

test('nothing moves out that the backup does not hold', () => {
  const store = device();
  store.addAttempt(attempt('a', 0));
  const stale = backupOf(store);
  store.addAttempt(attempt('a', 1));
  expect(moveOut(store, stale, Infinity)).toBe(0);
});

test('an answer that found no room is in the backup, and is stored once old terms have moved out', () => {
  const full = browser();
  const store = school(1, 2, full.tab());
  const [{ id }] = store.children();
  full.quota = charactersUsed(store.storage);
  store.addAttempt(attempt(id, 0, { at: TERM_START + 99 * DAY }));
  expect(store.storage.problem.value).toBe('full');
  expect(backupOf(store).has(`visit:${id}:sitting001`)).toBe(true);
  moveOut(store, backupOf(store), TERM_START + 98 * DAY);
  saveAgain(store.storage);
  expect(store.storage.problem.value).toBe(null);
  expect(device(full.tab()).history(id).attempts).toHaveLength(151);
});

test('a backup is due five days after the first game that it lacks', () => {
  let day = 0;
  const store = openProgress(memoryStorage(), () => (TERM_START + day * DAY) * 1000);
  store.saveVisit(visit('a'));
  const dueOn = (when) => ((day = when), isBackupDue(store));
  expect([dueOn(4), dueOn(5)]).toEqual([false, true]);
  noteBackup(store);
  expect(dueOn(50)).toBe(false);
});

test('checking reads a sound record again once it has changed', () => {
  const store = device();
  store.addAttempt(attempt('a', 0));
  checkRecords(store);
  store.records.put('visit:a:sitting001', '[1,');
  checkRecords(store);
  expect(damagedRecords(store)).toEqual([['aside:1:visit:a:sitting001', '[1,']]);
});

test('checking reports damaged and newer records, and a damaged one with no room aside is not overwritten', () => {
  const full = browser();
  const texts = { 'child:a:': '[1,{"name"', 'visit:b:s': '[7]' };
  for (const entry of Object.entries(texts)) full.tab().set(...entry);
  full.quota = 0;
  const store = device(full.tab());
  expect(checkRecords(store)).toBe(1);
  expect(damagedRecords(store)).toEqual([['aside:1:child:a:', texts['child:a:']]]);
  store.addChild({ avatar: 'fox' }, 'a');
  expect(contents(full.tab())).toEqual(texts);
});
