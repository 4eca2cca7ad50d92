import { effect } from '@preact/signals';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { range } from '../../../src/core/lists';
import { observe, startingEstimates } from '../../../src/learning/estimates';
import { memoryStorage } from '../../../src/storage/key-value';
import { learnerState, restoreLearner } from '../../../src/progress/learner-state';
import { pack, unpack } from '../../../src/progress/records/packing';
import { GUEST } from '../../../src/progress/store';
import { attempt, contents, DAY, device, TERM_START, visit } from './support';

test('whole numbers survive packing', () => {
  const lists = fc.array(fc.oneof(fc.integer({ min: -2000, max: 2000 }), fc.integer({ min: -1e10, max: 1e10 })));
  fc.assert(
    fc.property(lists, (numbers) => void expect(unpack(pack(numbers))).toEqual(numbers)),
    { seed: 1 },
  );
});

test('two children who alternate each keep their own history through a reload, and deleting one leaves the other', () => {
  const store = device();
  const [anya, borya] = ['fox', 'owl'].map((avatar) => store.addChild({ avatar }).id);
  const played = range(0, 9).map((index) => attempt(index % 2 ? borya : anya, index));
  played.forEach(store.addAttempt);
  const reloaded = device(store.storage);
  expect(reloaded.history(anya).attempts).toMatchObject(played.filter(({ child }) => child === anya));
  reloaded.updateChild(anya, { deleted: true });
  expect(reloaded.children().map(({ id }) => id)).toEqual([borya]);
  expect(reloaded.history(borya).attempts).toMatchObject(played.filter(({ child }) => child === borya));
});

test('an attempt that is stored twice counts once, as it first was', () => {
  const store = device();
  store.addAttempt(attempt('a', 0, { outcome: 'shown' }));
  store.addAttempt(attempt('a', 0));
  expect(store.history('a').attempts.map(({ outcome }) => outcome)).toEqual(['shown']);
});

test('estimates are the fold of her attempts in the order given, whatever their dates', () => {
  const store = device();
  const { id } = store.addChild({ avatar: 'fox', age: 5 });
  const played = range(0, 29).map((index) =>
    attempt(id, index, { outcome: index % 7 ? 'first-try' : 'shown', at: TERM_START + ((index * 7) % 11) * DAY }),
  );
  played.forEach(store.addAttempt);
  const fold = played.reduce((sofar, one) => observe(sofar, one), startingEstimates(5));
  expect([store.estimates(id), device(store.storage).estimates(id)]).toEqual([fold, fold]);
  expect(fold['count-on'].at).toBe(played.at(-1).at);
});

test('saving an answer touches only its own session, and the home screen reads no answers', () => {
  const store = device();
  const { id } = store.addChild({ avatar: 'fox' });
  for (const day of range(1, 20)) store.addAttempt(attempt(id, 0, { session: `old${day}` }));
  store.estimates(id);
  const get = vi.spyOn(store.storage, 'get');
  const visitsRead = () => new Set(get.mock.calls.map(([key]) => key).filter((key) => key.startsWith('visit:')));
  const reopened = device(store.storage);
  reopened.children().forEach((child) => reopened.completedLessons(child.id));
  expect(visitsRead().size).toBe(0);
  store.saveVisit(visit(id));
  store.addAttempt(attempt(id, 1));
  store.estimates(id);
  expect(visitsRead().size).toBe(1);
});

test('reads are reactive', () => {
  const store = device();
  const seen = [];
  effect(() => void seen.push(store.children().map(({ id }) => store.completedLessons(id).join())));
  const { id } = store.addChild({ avatar: 'fox' });
  store.saveVisit(visit(id, { lesson: 'hops' }));
  expect(seen).toEqual([[], [''], ['hops']]);
});

test('a guest leaves only her completed lessons', () => {
  const store = device();
  store.addAttempt(attempt(GUEST, 0));
  store.saveVisit(visit(GUEST, { lesson: 'hops' }));
  expect(store.completedLessons(GUEST)).toEqual(['hops']);
  expect(store.storage.keys()).toEqual(['done:guest:hops']);
});

test('a fixed id finds the same child again, whatever characters it has', () => {
  const store = device();
  store.addChild({ avatar: 'fox', name: 'Аня' }, 'lms:7%3A');
  expect(store.addChild({ avatar: 'owl' }, 'lms:7%3A')).toMatchObject({ id: 'lms:7%3A', avatar: 'fox' });
  expect(device(store.storage).children()).toHaveLength(1);
});

test('a damaged record is set aside and the rest opens', () => {
  const store = device();
  store.addAttempt(attempt('a', 0));
  store.addAttempt(attempt('a', 0, { session: 'other' }));
  const cut = store.storage.get('visit:a:other').slice(0, -4);
  store.storage.set('visit:a:other', cut);
  const reloaded = device(store.storage);
  reloaded.addAttempt(attempt('a', 1, { session: 'other' }));
  expect(reloaded.history('a').attempts).toHaveLength(2);
  expect(store.storage.get('aside:1:visit:a:other')).toBe(cut);
});

test('records from a newer version are left untouched', () => {
  const storage = memoryStorage();
  const newer = { 'child:a:': '[2,"new"]', 'visit:a:sitting001': '[4,"new"]' };
  for (const [key, text] of Object.entries(newer)) storage.set(key, text);
  const store = device(storage);
  store.addChild({ avatar: 'fox' }, 'a');
  store.addAttempt(attempt('a', 0));
  store.estimates('a');
  expect(contents(storage)).toMatchObject(newer);
});

test('a learner’s state carries her levels and lessons, and restoring it loses nothing', () => {
  const [school, home] = [device(), device()];
  for (const index of range(0, 39)) school.addAttempt(attempt('a', index));
  school.saveVisit(visit('a', { lesson: 'мой урок' }));
  const state = learnerState(school, 'a');
  expect(state).toMatch(/^[ -~]+$/);
  expect(restoreLearner(home, 'b', state)).toBe(true);
  expect(learnerState(home, 'b')).toBe(state);

  home.saveVisit(visit('b', { lesson: 'hops' }));
  home.addAttempt(attempt('b', 0, { at: TERM_START + DAY, outcome: 'shown' }));
  const later = learnerState(home, 'b');
  restoreLearner(home, 'b', state);
  expect(learnerState(home, 'b')).toBe(later);
  expect(home.completedLessons('b')).toEqual(['hops', 'мой урок']);
});

test('a learner’s state stays within 3,000 characters and keeps the latest lesson', () => {
  const store = device();
  for (const n of range(1, 400))
    store.saveVisit(visit('a', { session: `s${n}`, at: TERM_START + n, lesson: `a-long-lesson-name-${n}` }));
  expect(learnerState(store, 'a').length).toBeLessThanOrEqual(3000);
  expect(learnerState(store, 'a')).toContain('name-400');
});

test.each(['', 'null', '[2,[],[]]', '[1,[1,{"add":{"rating":"x"}}],["hops"]]'])(
  'the state %j changes nothing',
  (text) => {
    const store = device();
    expect(restoreLearner(store, 'a', text)).toBe(false);
    expect(store.storage.keys()).toEqual([]);
  },
);
