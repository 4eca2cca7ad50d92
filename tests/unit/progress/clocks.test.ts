import { expect, test } from 'vitest';
import { range } from '../../../src/core/lists';
import { levelsOf } from '../../../src/learning/estimates';
import { bySkill } from '../../../src/learning/skills';
import { applyCode } from '../../../src/progress/apply-code';
import { backupText } from '../../../src/progress/backup';
import { isBackupDue, noteBackup } from '../../../src/progress/backup-reminder';
import { learnerState, restoreLearner } from '../../../src/progress/learner-state';
import { openReporter } from '../../../src/progress/report';
import { memoryStorage } from '../../../src/storage/key-value';
import { openProgress } from '../../../src/storage/open-progress';
import { attempt, DAY, mergeInto, TERM_START, visit } from './support';

const [TODAY, NEXT_YEAR, RESET] = [TERM_START, TERM_START + 365 * DAY, 60];
const LOWEST = { levels: bySkill(() => 1), pinned: null, lessons: [] };

function tablet(date) {
  const store = Object.assign(
    openProgress(memoryStorage(), () => store.date * 1000),
    { date },
  );
  store.addChild({ avatar: 'fox', age: 6 }, 'a');
  return store;
}

function play(store, outcome, lesson = null) {
  const session = store.newId();
  store.saveVisit(visit('a', { session, at: store.date, lesson }));
  for (const index of range(0, 19)) store.addAttempt(attempt('a', index, { session, at: store.date, outcome }));
}

const level = (store) => levelsOf(openProgress(store.storage).estimates('a'))['count-on'];

test.each([
  ['was once a year ahead', NEXT_YEAR, TODAY],
  ['has gone back to 1970', TODAY, RESET],
])('on a tablet whose date %s, levels go on moving and the latest thing counts', (_, first, then) => {
  const store = tablet(first);
  applyCode(store, 'a', LOWEST);
  store.date = then;
  play(store, 'first-try');
  expect(level(store)).toBeGreaterThan(3);
  applyCode(store, 'a', LOWEST);
  expect(level(store)).toBe(1);
  play(store, 'first-try');
  const { seen } = openReporter(store)(store.children()[0], TODAY);
  expect(seen.tally.all).toBe(40);
  expect(Math.round((seen.lastPlayed - TODAY) / DAY)).toBe(0);
});

test('a learner’s state passes back and forth between computers whose clocks disagree', () => {
  const [ahead, behind] = [tablet(NEXT_YEAR), tablet(RESET)];
  for (const [from, to, outcome] of [
    [ahead, behind, 'first-try'],
    [behind, ahead, 'shown'],
    [ahead, behind, 'first-try'],
  ]) {
    const before = level(from);
    play(from, outcome);
    restoreLearner(to, 'a', learnerState(from, 'a'));
    expect(level(to)).not.toBe(before);
    expect(to.estimates('a')).toEqual(from.estimates('a'));
  }
});

test.each([TODAY + DAY, NEXT_YEAR, RESET])(
  'finishing her old lesson on a tablet dated %i leaves the new one that was set on another',
  (date) => {
    const [first, second] = [tablet(TODAY), tablet(date)];
    first.updateChild('a', { nextLesson: 'race-sums' });
    mergeInto(second, backupText(first));
    first.updateChild('a', { nextLesson: 'race-catch-up' });
    play(second, 'first-try', 'race-sums');
    expect(second.children()[0].nextLesson).toBe(null);
    mergeInto(first, backupText(second));
    mergeInto(second, backupText(first));
    expect([first, second].map((store) => store.children()[0].nextLesson)).toEqual(['race-catch-up', 'race-catch-up']);
    play(second, 'first-try', 'race-catch-up');
    mergeInto(first, backupText(second));
    expect(first.children()[0].nextLesson).toBe(null);
  },
);

test.each([
  ['none was made', () => undefined],
  ['the last was made a year ahead', noteBackup],
  ['release 0.1 made the last a year ahead', (store) => store.records.put('backup::', `[1,${NEXT_YEAR}]`)],
])('a backup is due five days after the first game that it lacks, when %s', (_, before) => {
  const store = tablet(NEXT_YEAR);
  before(store);
  store.date = TODAY;
  play(store, 'first-try');
  const dueOn = (day) => ((store.date = TODAY + day * DAY), isBackupDue(store));
  expect([dueOn(4), dueOn(5)]).toEqual([false, true]);
  noteBackup(store);
  expect(dueOn(50)).toBe(false);
});
