import { expect, test } from 'vitest';
import { backupOf } from '../../../src/progress/backup';
import { changeChildren } from '../../../src/progress/class-edits';
import { planMerge } from '../../../src/progress/merge';
import { findMatches } from '../../../src/progress/matches';
import { mergeClass, previewMerge } from '../../../src/progress/merge-preview';
import { addChildren, newcomers } from '../../../src/progress/newcomers';
import { attempt, device } from './support';

const CLASS = Array.from({ length: 19 }, (_, place) => `Child ${place}`);

function tablet(names, group = '') {
  const store = device();
  const list = names.map((name) => ({ name, group }));
  addChildren(store, newcomers(store, list), null);
  for (const { id } of store.children()) store.addAttempt(attempt(id, 0));
  return store;
}

function offer(store, ...others) {
  const backups = others.map(backupOf);
  const changes = planMerge(store, backups);
  const matches = findMatches(store, backups, changes);
  return { changes, matches, preview: previewMerge(store, changes, matches) };
}

test('three lists that differ by one name merge in one step, and this tablet’s children keep their pictures', async () => {
  const store = tablet(CLASS);
  const before = store.children();
  const { changes, matches, preview } = offer(store, tablet(['Ann', ...CLASS]), tablet(['Zoe', ...CLASS]));
  expect([matches.length, preview.newChildren, preview.pictures]).toEqual([19, 2, []]);
  await mergeClass(store, changes, matches);
  expect(store.children()).toEqual(
    expect.arrayContaining(before.map(({ id, avatar }) => expect.objectContaining({ id, avatar }))),
  );
  expect(new Set(store.children().map(({ avatar }) => avatar)).size).toBe(21);
  expect(before.map(({ id }) => store.history(id).attempts.length)).toEqual(CLASS.map(() => 3));
});

test.each([
  ['spelled or ordered another way', ['Артём Ким'], '', ['ким артем'], 'Owls', [true]],
  ['in other groups', ['Ann'], 'Owls', ['Ann'], 'Bees', []],
  ['side by side on one tablet', ['Ann', 'Ann'], '', ['Ben'], '', []],
  ['with a namesake', ['Ann', 'Ann'], '', ['Ann'], '', [false]],
])('names %s', (_, ours, ourGroup, theirs, theirGroup, sure) => {
  expect(offer(tablet(ours, ourGroup), tablet(theirs, theirGroup)).matches.map(({ isSure }) => isSure)).toEqual(sure);
});

test('the preview names whom a merge will delete and archive', () => {
  const [store, other] = [tablet(CLASS), tablet(CLASS)];
  const [first, second] = other.children();
  changeChildren(other, [first.id], { deleted: true });
  changeChildren(other, [second.id], { archived: true });
  expect(offer(store, other).preview).toMatchObject({
    deleted: [{ name: first.name }],
    archived: [{ name: second.name }],
  });
});

test('an entry that two tablets have each matched with their own makes all three one child', async () => {
  const [first, second, third] = ['Ann', 'Ben', 'Cleo'].map((name) => tablet([name, ...CLASS]));
  for (const [store, other] of [
    [first, second],
    [third, second],
    [first, third],
  ]) {
    const { changes, matches } = offer(store, other);
    await mergeClass(store, changes, matches);
  }
  expect(first.children()).toHaveLength(22);
});
