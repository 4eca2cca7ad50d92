import { expect, test } from 'vitest';
import { playSchoolYear } from '../../../scripts/bench/school-year';
import { backupOf, backupText } from '../../../src/progress/backup';
import { eraseChildren, mergeChildren } from '../../../src/progress/class-edits';
import { planMerge, removeSaved } from '../../../src/progress/merge';
import { charactersUsed } from '../../../src/progress/room';
import { attempt, browser, bulkStore, DAY, device, mergeInto, opened, TERM_START, webStorage } from './support';

const QUOTA = 200_000;

/** Three children and 40 weeks make 360 sessions, which are more than `QUOTA` holds. */
function school(storage, weeks = 40) {
  const store = device(storage);
  playSchoolYear(store, 3, weeks);
  return store;
}

const levelsOf = (store) => store.children().map(({ id }) => store.estimates(id));
const answersOf = (store) => store.children().map(({ id }) => store.history(id).attempts.length);
const WHOLE = school();

async function archived() {
  const bulk = bulkStore();
  const tablet = browser(QUOTA, bulk);
  const store = school(tablet.tab());
  await store.archive.tidy();
  return { bulk, tablet, store };
}

test('a year of a class of 30, with 81,000 answers, fits in 2.5 million characters even with no archive', () => {
  const store = device();
  playSchoolYear(store);
  expect(charactersUsed(store.storage)).toBeLessThan(2_500_000);
});

test('a tab with the archive open still has every answer after another tab has moved more into it', async () => {
  const tablet = browser(Infinity, bulkStore());
  const listeners = [];
  const playing = school({ ...tablet.tab(), room: QUOTA });
  const desk = device({ ...tablet.tab(), watch: (listener) => listeners.push(listener) });
  await desk.archive.tidy();
  const before = desk.storage.keys();
  await playing.archive.makeRoom();
  for (const key of ['device::archive', ...before]) listeners.forEach((listener) => listener(key));
  expect(desk.archive.state.value).toBe('closed');
  await expect.poll(() => desk.archive.state.value).toBe('open');
  expect([answersOf(desk), levelsOf(desk)]).toEqual([answersOf(WHOLE), levelsOf(WHOLE)]);
});

test('when the storage fills, old sessions move to the archive by themselves, and all that waited is stored', async () => {
  const tablet = browser(QUOTA, bulkStore());
  const store = school(tablet.tab());
  expect(store.storage.problem.value).toBe('full');
  await expect.poll(() => store.storage.problem.value).toBe(null);
  expect(charactersUsed(store.storage)).toBeLessThan(QUOTA / 2);
  expect([store.archive.state.value, levelsOf(store)]).toEqual(['closed', levelsOf(WHOLE)]);

  const reloaded = device(tablet.tab());
  await reloaded.archive.tidy();
  expect(backupText(reloaded)).toBe(backupText(WHOLE));
});

test('play has her levels without opening the archive, and goes on from them', async () => {
  const { tablet } = await archived();
  const [playing, whole] = [device(tablet.tab()), school()];
  expect(levelsOf(playing)).toEqual(levelsOf(whole));
  for (const store of [playing, whole]) store.addAttempt(attempt(store.children()[0].id, 0, { outcome: 'shown' }));
  expect(playing.archive.state.value).toBe('closed');
  expect(levelsOf(device(tablet.tab()))).toEqual(levelsOf(whole));
  await playing.archive.tidy();
  expect([levelsOf(playing), answersOf(playing)]).toEqual([levelsOf(whole), answersOf(whole)]);
});

test('a change at the desk reaches the levels that play starts from', async () => {
  const { tablet, store } = await archived();
  const [first, second] = store.children().map(({ id }) => id);
  const third = store.addChild({ avatar: 'owl' }).id;
  const undo = mergeChildren(store, [first, second, third], third);
  expect(levelsOf(device(tablet.tab()))).toEqual(levelsOf(store));
  undo();
  expect(levelsOf(device(tablet.tab()))).toEqual(levelsOf(store));
  expect(store.estimates(third).add.seen).toBe(0);
});

test('a backup that is larger than the storage is restored whole, and merging it again brings nothing back', async () => {
  const [text, tablet] = [backupText(WHOLE), browser(QUOTA, bulkStore())];
  expect(text.length).toBeGreaterThan(QUOTA);
  const store = device(tablet.tab());
  expect(await mergeInto(store, text)).toBe(0);
  expect(backupText(store)).toBe(text);
  expect(planMerge(store, [opened(text)]).size).toBe(0);
  expect(levelsOf(device(tablet.tab()))).toEqual(levelsOf(WHOLE));
});

test('an answer added to a session that has moved is kept with the rest of it', async () => {
  const { tablet, bulk } = await archived();
  const [, child, session] = [...bulk.texts.keys()][0].split(':');
  const store = device(tablet.tab());
  store.addAttempt(attempt(child, 25, { session }));
  await store.archive.tidy();
  expect(store.history(child).attempts.filter((one) => one.session === session)).toHaveLength(26);
});

test('erasing a child removes her from the archive too', async () => {
  const { tablet, bulk, store } = await archived();
  const [{ id }] = store.children();
  await eraseChildren(store, [{ ids: [id] }]);
  const hers = [...bulk.texts.keys(), ...tablet.tab().keys()].filter((key) => key.includes(id));
  expect(hers).toEqual([`child:${id}:`]);
});

test('nothing leaves the storage when the archive refuses it', async () => {
  const bulk = { ...bulkStore(), write: () => Promise.reject(new DOMException('No room', 'QuotaExceededError')) };
  const tablet = browser(QUOTA, bulk);
  const store = school(tablet.tab(), 25);
  await store.archive.tidy();
  expect(store.archive.state.value).toBe('unavailable');
  expect(answersOf(device(tablet.tab()))).toEqual([1875, 1875, 1875]);
});

test('with no archive, a merge keeps the newest sessions that fit, counts the rest, and leaves room for play', async () => {
  const store = device(browser(QUOTA).tab());
  const leftOut = await mergeInto(store, backupText(WHOLE));
  expect(leftOut).toBeGreaterThan(0);
  expect(store.records.keys('visit')).toHaveLength(360 - leftOut);
  for (const { id } of store.children())
    expect(store.history(id).attempts.at(-1)).toEqual(WHOLE.history(id).attempts.at(-1));
  expect(charactersUsed(store.storage)).toBeLessThan(0.8 * QUOTA);
});

test('with no archive, only the old sessions that a saved backup holds are removed, and levels stay', () => {
  const store = school(browser(QUOTA).tab(), 25);
  const before = levelsOf(store);
  expect(removeSaved(store, [backupOf(device())])).toBe(0);
  expect(removeSaved(store, [backupOf(store)])).toBeGreaterThan(100);
  expect(charactersUsed(store.storage)).toBeLessThan(QUOTA / 2);
  expect([levelsOf(store), levelsOf(device(store.storage))]).toEqual([before, before]);
});

function fullTab() {
  const [tablet, session] = [browser(), webStorage()];
  const store = device(tablet.tab(session));
  store.addAttempt(attempt('a', 0));
  tablet.quota = 0;
  store.addAttempt(attempt('a', 1));
  return { tablet, session, store };
}

const stored = (tablet) => device(tablet.tab()).history('a').attempts.length;

test('what found no room is stored with the next write after some is freed', () => {
  const { tablet, session, store } = fullTab();
  expect([store.storage.problem.value, stored(tablet)]).toEqual(['full', 1]);
  tablet.quota = Infinity;
  store.storage.set('preferences', '{}');
  expect([store.storage.problem.value, stored(tablet), session.length]).toEqual([null, 2, 0]);
});

test('what found no room outlasts a reload, and is joined with what another tab has stored since', () => {
  const { tablet, session } = fullTab();
  const reloaded = device(tablet.tab(session));
  expect([reloaded.storage.problem.value, reloaded.history('a').attempts.length]).toEqual(['full', 2]);
  tablet.quota = Infinity;
  device(tablet.tab()).addAttempt(attempt('a', 2, { at: TERM_START + DAY }));
  tablet.tab(session);
  expect(stored(tablet)).toBe(3);
});
