import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OUTCOMES } from '../../../src/learning/attempt';
import { bySkill, LEVELS, SKILLS } from '../../../src/learning/skills';
import { memoryStorage } from '../../../src/storage/key-value';
import { backupOf, backupText } from '../../../src/progress/backup';
import { changeChildren, eraseChildren, mergeChildren } from '../../../src/progress/class-edits';
import { planMerge } from '../../../src/progress/merge';
import { previewMerge } from '../../../src/progress/merge-preview';
import { applyCode } from '../../../src/progress/apply-code';
import { createProgress } from '../../../src/progress/store';
import { attempt, browser, contents, device, mergeInto, TERM_START, visit } from './support';

const IDS = ['a', 'b', 'c:%'];
const SEEDED = { seed: 5, numRuns: 80 };

const child = fc.constantFrom(...IDS);
const session = fc.constantFrom('s1', 's2');
const moment = fc.nat(3).map((second) => TERM_START + second);
const deed = <T>(what: fc.Arbitrary<T>, act: (store, id: string, what: T) => unknown) =>
  fc.tuple(child, what).map(
    ([id, given]) =>
      (store) =>
        act(store, id, given),
  );
const change = (field, value) => deed(value, (store, id, given) => store.updateChild(id, { [field]: given }));

// Few ids, sessions and moments, so that devices often disagree about the very same thing.
const deeds = fc.oneof(
  change('name', fc.string({ unit: 'binary', maxLength: 3 })),
  change('group', fc.constantFrom('', '1А')),
  change('archived', fc.boolean()),
  change('deleted', fc.boolean()),
  change('pinnedLevel', fc.constantFrom(null, ...LEVELS)),
  deed(child, (store, id, kept) => mergeChildren(store, [id, kept], kept)),
  deed(fc.nat(2), (store, id, luck) => luck === 0 && eraseChildren(store, [{ ids: [id] }])),
  deed(fc.constantFrom(...LEVELS), (store, id, level) => {
    if (store.members().some((one) => one.id === id))
      applyCode(store, id, { levels: bySkill(() => level), pinned: null, lessons: ['x'] });
  }),
  deed(
    fc.record({
      session,
      at: moment,
      seconds: fc.nat(600),
      lesson: fc.constantFrom(null, 'x', 'y'),
      completed: fc.boolean(),
    }),
    (store, id, facts) => store.saveVisit(visit(id, facts)),
  ),
  {
    weight: 6,
    arbitrary: deed(
      fc.record({
        session,
        at: moment,
        index: fc.nat(2),
        skill: fc.constantFrom(...SKILLS),
        outcome: fc.constantFrom(...OUTCOMES),
        given: fc.array(fc.integer({ min: -5, max: 99 }), { maxLength: 3 }),
        slips: fc.subarray(['counted-start', 'backwards'] as const),
      }),
      (store, id, facts) => store.addAttempt(attempt(id, facts.index, facts)),
    ),
  },
);

const tablet = fc.array(fc.tuple(moment, deeds), { maxLength: 25, size: 'max' }).map((steps) => {
  let now = TERM_START;
  let made = 0;
  const store = createProgress(
    memoryStorage(),
    () => now * 1000,
    () => `id${made++}`,
  );
  for (const id of IDS) store.addChild({ avatar: 'fox' }, id);
  for (const [at, act] of steps) {
    now = at;
    act(store);
  }
  return store;
});
const backup = tablet.map(backupText);

function merged(...texts) {
  const store = device();
  for (const text of texts) mergeInto(store, text);
  return backupText(store);
}

const view = (store) =>
  store.members().map((one) => [one, store.history(one.id), store.estimates(one.id), store.completedLessons(one.id)]);

test('merging is commutative', () => {
  fc.assert(
    fc.property(backup, backup, (a, b) => void expect(merged(a, b)).toBe(merged(b, a))),
    SEEDED,
  );
});

test('merging is associative, and files merge together as they do one by one', () => {
  const holds = (a, b, c) => {
    const together = device();
    mergeInto(together, c, a, b);
    expect(merged(merged(a, b), c)).toBe(merged(a, merged(b, c)));
    expect(backupText(together)).toBe(merged(a, b, c));
  };
  fc.assert(fc.property(backup, backup, backup, holds), SEEDED);
});

test('merging is idempotent', () => {
  const holds = (store, other) => {
    const own = backupText(store);
    mergeInto(store, other);
    const once = contents(store.storage);
    mergeInto(store, other, own, backupText(store));
    expect(contents(store.storage)).toEqual(once);
  };
  fc.assert(fc.property(tablet, backup, holds), SEEDED);
});

test('a backup brings the same children, answers, levels and lessons to a clean device', () => {
  const holds = (store) => {
    const clean = device();
    mergeInto(clean, backupText(store));
    expect(view(clean)).toEqual(view(store));
  };
  fc.assert(fc.property(tablet, holds), SEEDED);
});

function twoTablets() {
  const [first, second] = [device(), device()];
  for (const id of ['a', 'b']) first.addChild({ avatar: 'fox', name: 'Аня' }, id);
  for (const id of ['a', 'b']) first.addAttempt(attempt(id, 0));
  mergeInto(second, backupText(first));
  return [first, second];
}

test('changes to different details of one child are both kept', () => {
  const [first, second] = twoTablets();
  first.updateChild('a', { name: 'Анна' });
  second.updateChild('a', { group: '1Б' });
  mergeInto(first, backupText(second));
  expect(first.children()[0]).toMatchObject({ name: 'Анна', group: '1Б' });
});

test('an undone deletion wins over a backup that was made in between', () => {
  const [store] = twoTablets();
  const undo = changeChildren(store, ['a'], { deleted: true });
  const between = backupText(store);
  undo();
  mergeInto(store, between);
  expect(store.children()).toHaveLength(2);
});

test('erasing a child leaves her namesake, spreads with a warning, and is not undone by an old backup', () => {
  const [first, second] = twoTablets();
  eraseChildren(first, [first.members()[0]]);
  expect(previewMerge(second, planMerge(second, [backupOf(first)]), []).erased).toMatchObject([{ id: 'a' }]);
  mergeInto(first, backupText(second));
  mergeInto(second, backupText(first));
  for (const { storage } of [first, second]) {
    expect(storage.keys().sort()).toEqual(['child:a:', 'child:b:', 'visit:b:sitting001']);
    expect(storage.get('child:a:')).toBe('[1,"erased"]');
  }
});

test('two entries merged in opposite directions become one child with all the answers', () => {
  const [first, second] = twoTablets();
  mergeChildren(first, ['a', 'b'], 'a');
  mergeChildren(second, ['a', 'b'], 'b');
  mergeInto(first, backupText(second));
  expect(first.children().map(({ id }) => first.history(id).attempts.length)).toEqual([2]);
});

test('a merge that does not fit changes nothing, and leaves no warning behind', async () => {
  const [source] = twoTablets();
  const small = browser(400);
  const store = device(small.tab());
  store.addChild({ avatar: 'owl' }, 'z');
  const before = contents(store.storage);
  expect(await mergeInto(store, backupText(source))).toBe(null);
  expect([contents(store.storage), contents(small.tab())]).toEqual([before, before]);
  expect([store.children().length, store.storage.problem.value]).toEqual([1, null]);
});

test('a merge leaves a newer record alone, and keeps a damaged one aside', () => {
  const [source] = twoTablets();
  const storage = memoryStorage();
  storage.set('visit:a:sitting001', '[4,"new"]');
  storage.set('visit:b:sitting001', '[1,nul');
  const store = device(storage);
  mergeInto(store, backupText(source));
  expect(contents(storage)).toMatchObject({
    'visit:a:sitting001': '[4,"new"]',
    'aside:1:visit:b:sitting001': '[1,nul',
  });
  expect(store.history('b').attempts).toHaveLength(1);
});
