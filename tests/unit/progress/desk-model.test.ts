import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backupOf } from '../../../src/progress/backup';
import { IS_FULL } from '../../support/sample';
import { Tablet } from './desk-model';
import { DAY, TERM_START } from './support';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dan', 'Eva', 'Finn'];
const group = fc.constantFrom('', 'Owls', 'owls', 'Bees');
const nth = (children, place) => children[place % children.length];

/** Something done on one tablet to one child, with another tablet at hand. */
const step = (weight, name, given, act) => ({
  weight,
  arbitrary: fc
    .record({ name: fc.constant(name), on: fc.nat(2), other: fc.nat(1), place: fc.nat(5), given })
    .map((facts) => Object.defineProperty({ ...facts }, 'act', { value: act })),
});

const change = (weight, changes) =>
  step(weight, 'change', changes, (tablet, given, place) => {
    const child = nth(tablet.store.members(), place);
    return child && tablet.change(child, given);
  });

const steps = fc.oneof(
  step(3, 'set the clock', fc.constantFrom(5, TERM_START, TERM_START + DAY, TERM_START + 365 * DAY), (tablet, date) => {
    tablet.date = date;
  }),
  step(2, 'add', fc.tuple(fc.shuffledSubarray(NAMES, { minLength: 1 }), group), (tablet, given) =>
    tablet.add(...given),
  ),
  step(3, 'add a latecomer', fc.nat(99), (tablet, number) => tablet.add([`Latecomer ${number}`], '')),
  change(4, fc.record({ archived: fc.boolean() })),
  change(6, fc.record({ nextLesson: fc.constantFrom('race-sums', 'race-pips', 'race-catch-up') })),
  change(2, fc.record({ pinnedLevel: fc.constantFrom(null, 1, 5) })),
  change(2, fc.record({ group })),
  change(2, fc.record({ archived: fc.boolean(), deleted: fc.boolean() })),
  step(1, 'erase', fc.nat(2), (tablet, luck, place) => {
    const child = nth(tablet.store.members(), place);
    return luck === 0 && child && tablet.erase(child);
  }),
  step(8, 'play', fc.constantFrom('first-try', 'shown'), (tablet, outcome, place) => {
    const child = nth(tablet.store.children(), place);
    return child && tablet.play(child, outcome);
  }),
  step(2, 'type a code', fc.boolean(), (tablet, isUndone, place, other) => {
    const [child, theirs] = [tablet, other].map(({ store }) => nth(store.children(), place));
    return child && theirs && tablet.typeCode(child, other, theirs, isUndone);
  }),
  step(7, 'merge', fc.constant(null), (tablet, _, __, other) => tablet.merge(other)),
);

/** Each tablet begins with its own typing of the class: the same names in some order, or all but one. */
const lists = fc.array(fc.shuffledSubarray(NAMES, { minLength: NAMES.length - 1 }), { minLength: 3, maxLength: 3 });

test('on three tablets with wrong clocks, nothing played or set is lost or mixed up, and they end alike', async () => {
  const holds = async (typed, taken) => {
    const tablets = ['a', 'b', 'c'].map((name) => new Tablet(name));
    tablets.forEach((tablet, place) => tablet.add(typed[place], ''));
    for (const { on, other, place, given, act } of taken) {
      await act(tablets[on], given, place, tablets[(on + 1 + other) % 3]);
      await tablets[on].check();
    }

    for (let round = 0, isChanging = true; isChanging; round++) {
      expect(round).toBeLessThan(6);
      isChanging = false;
      for (const [place, tablet] of tablets.entries())
        if (await tablet.merge(tablets[(place + 1) % 3])) isChanging = true;
    }
    for (const tablet of tablets) await tablet.check();
    const [first, ...rest] = tablets.map(({ store }) => [
      backupOf(store),
      store.children().map(({ id }) => store.estimates(id)),
    ]);
    expect(rest).toEqual([first, first]);
  };
  const property = fc.asyncProperty(lists, fc.array(steps, { maxLength: 70, size: 'max' }), holds);
  await fc.assert(property, { seed: 12, numRuns: IS_FULL ? 250 : 40 });
});
