import { expect, test } from 'vitest';
import { checkRecords, damagedRecords } from '../../../src/progress/damage';
import { attempt, browser, contents, device } from './support';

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
