import { expect, test } from 'vitest';
import { ANIMALS } from '../../../src/art/avatar-ids';
import { nextLesson } from '../../../src/course/next-lesson';
import { scoped } from '../../../src/storage/scoped-storage';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { backupText } from '../../../src/progress/backup';
import { changeChildren, eraseChildren, mergeChildren } from '../../../src/progress/class-edits';
import { addChildren, newcomers } from '../../../src/progress/newcomers';
import { dropMatchesOfErased } from '../../../src/storage/erased-matches';
import { savedMatches, saveMatch } from '../../../src/storage/saved-matches';
import { attempt, browser, device, mergeInto, visit } from './support';

const listOf = (...names) => names.map((name) => ({ name, group: '' }));
const CLASS = listOf('Аня', 'Аня', 'Артём', 'Вера');
const add = (store, list, age = null) => addChildren(store, newcomers(store, list), age);
const picturesOf = (store) => store.children().map(({ avatar }) => avatar);

test('namesakes are two children, with different pictures', () => {
  const store = device();
  add(store, CLASS);
  expect(store.children().map(({ name, avatar }) => [name, avatar])).toEqual(
    CLASS.map(({ name }, place) => [name, ANIMALS[place]]),
  );
});

test('a list given again shows who is new, and the newcomer gets the next picture', () => {
  const store = device();
  add(store, CLASS);
  const found = newcomers(store, listOf('аня', 'Артем', 'Аня', 'Аня'));
  expect(found.map(({ known }) => known)).toEqual([true, true, true, false]);
  expect(found[3].avatar).toBe(ANIMALS[4]);
});

test('two tablets that were each given the list merge into one class', () => {
  const [first, second] = [device(), device()];
  for (const store of [first, second]) add(store, CLASS);
  mergeInto(first, backupText(second));
  expect(first.children()).toHaveLength(CLASS.length);
});

test('undoing an import leaves nothing', () => {
  const store = device();
  add(store, CLASS)();
  expect(store.storage.keys()).toEqual([]);
});

test('merged children share their answers and lessons until the merge is undone', () => {
  const store = device();
  for (const id of ['a', 'b']) {
    store.addChild({ avatar: 'fox' }, id);
    store.addAttempt(attempt(id, 0));
    store.saveVisit(visit(id, { lesson: id }));
  }
  const held = () =>
    store.children().map(({ id }) => [id, store.history(id).attempts.length, store.completedLessons(id).join()]);
  const undo = mergeChildren(store, ['a', 'b'], 'b');
  expect(held()).toEqual([['b', 2, 'a,b']]);
  undo();
  expect(held()).toEqual([
    ['a', 1, 'a'],
    ['b', 1, 'b'],
  ]);
});

test('erasing a child takes her unfinished matches too, and nobody else’s', () => {
  const store = device();
  add(store, CLASS);
  const matches = scoped(store.storage, 'matches:');
  for (const { id } of store.children())
    saveMatch(matches, {
      id,
      lesson: null,
      link: '',
      startedAt: 0,
      savedAt: 0,
      children: [id],
      game: 'caps-race',
      session: {},
    });
  eraseChildren(store, [store.members()[0]]);
  dropMatchesOfErased(store);
  expect(
    savedMatches(matches)
      .flatMap(({ children }) => children)
      .reverse(),
  ).toEqual(store.children().map(({ id }) => id));
});

test('a lesson that an adult sets comes next, even as a repeat, until it is completed', () => {
  const store = device();
  store.addChild({ avatar: 'fox' }, 'a');
  const next = () =>
    nextLesson(LESSONS, { level: 1, completed: store.completedLessons('a'), assigned: store.children()[0].nextLesson })
      .id;
  store.saveVisit(visit('a', { lesson: 'race-sums' }));
  store.updateChild('a', { nextLesson: 'race-sums' });
  store.saveVisit(visit('a', { session: 'again', lesson: 'race-sums', completed: false }));
  expect(next()).toBe('race-sums');
  store.saveVisit(visit('a', { session: 'again', lesson: 'race-sums' }));
  expect(next()).toBe(LESSONS[0].id);
});

test('two tabs that have not heard of each other keep both sets of answers and changes', () => {
  const shared = browser();
  device(shared.tab()).addChild({ avatar: 'fox' }, 'a');
  const tabs = [device(shared.tab()), device(shared.tab())];
  for (const index of [0, 1, 2, 3]) tabs[index % 2].addAttempt(attempt('a', index));
  tabs[0].updateChild('a', { name: 'Аня' });
  tabs[1].updateChild('a', { group: '1Б' });
  const reloaded = device(shared.tab());
  expect(reloaded.history('a').attempts).toHaveLength(4);
  expect(reloaded.children()).toMatchObject([{ name: 'Аня', group: '1Б' }]);
});

test('each of 60 children is given an animal of her own', () => {
  const store = device();
  add(store, listOf(...Array.from({ length: 60 }, (_, place) => `Child ${place}`)));
  expect(new Set(picturesOf(store)).size).toBe(60);
  expect(picturesOf(store).filter((id) => /prince|fairy|wizard|mermaid/.test(id))).toEqual([]);
});

test('the same names in another order get the same pictures', () => {
  const pictures = (list) => Object.fromEntries(newcomers(device(), list).map(({ id, avatar }) => [id, avatar]));
  expect(pictures([...CLASS].reverse())).toEqual(pictures(CLASS));
});

test.each([
  ['is brought back', { archived: true }, { archived: false }],
  ['moves back to the group', { group: 'Owls' }, { group: '' }],
])('a child who %s gives up a picture that was taken meanwhile, until that is undone', (_, away, back) => {
  const store = device();
  const { id } = store.addChild({ avatar: 'fox' });
  changeChildren(store, [id], away);
  store.addChild({ avatar: 'fox' });
  const before = store.members();
  const undo = changeChildren(store, [id], back);
  expect(picturesOf(store)).toEqual(['bunny', 'fox']);
  undo();
  expect(store.members()).toEqual(before);
});

test('a deleted list that is added again takes its new group and age, and keeps its pictures and answers', () => {
  const store = device();
  add(store, CLASS, 5);
  const before = store.children();
  store.addAttempt(attempt(before[0].id, 0));
  changeChildren(
    store,
    before.map(({ id }) => id),
    { deleted: true },
  );
  const undo = add(
    store,
    CLASS.map(({ name }) => ({ name, group: 'Owls' })),
    6,
  );
  expect(store.children()).toEqual(before.map((child) => ({ ...child, group: 'Owls', age: 6 })));
  expect(store.history(before[0].id).attempts).toHaveLength(1);
  undo();
  expect(store.members()).toEqual(before.map((child) => ({ ...child, deleted: true })));
});

test.each([
  ['Owls', 'owls'],
  ['Пчёлки', 'пчелки '],
  ['1А', '1 a'],
])('%j and %j are one group', (first, second) => {
  const store = device();
  add(store, [{ name: 'Ann', group: first }]);
  add(store, [{ name: 'Ben', group: second }]);
  expect(store.children().map(({ group }) => group)).toEqual([first, first]);
  expect(newcomers(store, [{ name: 'Ann', group: second }])[0].known).toBe(true);
});

test('of two merged entries, the kept one takes what only the other was given', () => {
  const store = device();
  store.addChild({ avatar: 'fox', name: 'Ann', age: 5 }, 'a');
  store.addChild({ avatar: 'cat', name: 'Anna', age: 6, pinnedLevel: 2, nextLesson: 'race-sums' }, 'b');
  mergeChildren(store, ['a', 'b'], 'a');
  expect(store.children()).toMatchObject([{ name: 'Ann', age: 5, pinnedLevel: 2, nextLesson: 'race-sums' }]);
});
