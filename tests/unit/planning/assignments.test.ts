import { beforeEach, expect, test } from 'vitest';
import { range } from '../../../src/core/lists';
import { allowMore, gameMinutes, isDayOver, minutesLeft, setMinutesAtHome } from '../../../src/planning/days-end';
import { isFamily } from '../../../src/planning/family';
import { changePupils } from '../../../src/planning/groups';
import { notesOf, saveNote } from '../../../src/planning/notes';
import { savePlan } from '../../../src/planning/plans';
import { dequeue, enqueue, itemsOf, queueOfChild, queueOfGroup, reorder } from '../../../src/planning/queues';
import { changeRoutine, isAway, routineOf, setAway } from '../../../src/planning/routine';
import { assignedTo, planOf, today } from '../../../src/progress/assignments';
import { backupText } from '../../../src/progress/backup';
import { addDays } from '../../../src/progress/calendar';
import { eraseChildren, mergeChildren } from '../../../src/progress/class-edits';
import { openReporter } from '../../../src/progress/report';
import { memoryStorage } from '../../../src/storage/key-value';
import { openProgress } from '../../../src/storage/open-progress';
import { attempt, contents, DAY, mergeInto, TERM_START, visit } from '../progress/support';

let store, now, sessions;

beforeEach(() => {
  [now, sessions] = [TERM_START, 0];
  store = openProgress(memoryStorage(), () => now * 1000);
  for (const id of ['ann', 'ben']) store.addChild({ avatar: 'fox', name: id, group: 'Bees' }, id);
});

const child = (id, from = store) => from.children().find((one) => one.id === id);
const offered = (id, from = store) => assignedTo(from, child(id, from));
const play = (id, changes, at = store) => at.saveVisit(visit(id, { session: `s${sessions++}`, at: now, ...changes }));

function planDaily(...entries) {
  const term = { weekdays: range(0, 6), from: today(store), to: addDays(today(store), 30), holidays: [] };
  savePlan(store, 'Bees', { ...term, age: 5, entries, deleted: false });
}

test('she is offered her set lesson, her queue, her group’s queue, then the day’s plan, each until it is completed', () => {
  planDaily({ kind: 'lesson', id: 'planned' });
  enqueue(store, queueOfGroup(store, 'Bees'), 'ours');
  enqueue(store, queueOfChild(store, child('ann')), 'hers');
  store.updateChild('ann', { nextLesson: 'set' });
  play('ann', { lesson: 'hers', completed: false });
  const order = ['set', 'hers', 'ours', 'planned'];
  order.forEach((lesson, place) => {
    expect(offered('ann')).toEqual(order.slice(place));
    play('ann', { lesson });
  });
  expect([offered('ann'), offered('ben')]).toEqual([[], ['ours', 'planned']]);
});

test('a practice day offers a lesson again, and a game day is met by the game', () => {
  planDaily({ kind: 'lesson', id: 'a' }, { kind: 'practice', id: 'a' }, { kind: 'game', id: 'caps-race' });
  for (const [id, lesson] of [
    ['a', 'a'],
    ['a', 'a'],
    ['caps-race', null],
  ]) {
    expect(offered('ann')).toEqual([id]);
    play('ann', { lesson });
    expect(offered('ann')).toEqual([]);
    now += DAY;
  }
});

test('a lesson that is queued again comes back on any clock, and reordering brings none back', async () => {
  const queue = queueOfGroup(store, 'Bees');
  for (const lesson of ['a', 'b']) enqueue(store, queue, lesson);
  const tablet = openProgress(memoryStorage(), () => (now + 365 * DAY) * 1000);
  await mergeInto(tablet, backupText(store));
  play('ann', { lesson: 'a' }, tablet);
  await mergeInto(store, backupText(tablet));
  reorder(store, itemsOf(store, queue).reverse());
  expect([offered('ann'), offered('ben')]).toEqual([['b'], ['b', 'a']]);

  now -= 30 * DAY;
  enqueue(store, queue, 'a');
  await mergeInto(tablet, backupText(store));
  expect(offered('ann', tablet)).toEqual(['b', 'a']);
  const undo = dequeue(store, itemsOf(store, queue)[0]);
  expect(offered('ann')).toEqual(['a']);
  undo();
  expect(offered('ann')).toEqual(['b', 'a']);
});

test('queues and notes follow a merged child, and go when she is erased', async () => {
  enqueue(store, queueOfChild(store, child('ben')), 'a');
  saveNote(store, { address: { child: 'ben', name: 'n' }, day: '2026-09-01', text: ' Counts spoons ', skill: null });
  mergeChildren(store, ['ann', 'ben'], 'ann');
  expect(offered('ann')).toEqual(['a']);
  expect(notesOf(store, 'ann').map(({ text }) => text)).toEqual(['Counts spoons']);
  await eraseChildren(store, [child('ann')]);
  expect(Object.keys(contents(store.storage)).sort()).toEqual(['child:ann:', 'child:ben:']);
});

test('a merged child keeps the minutes that were set for her, until an adult lifts them', () => {
  changeRoutine(store, 'ann', { team: 1 });
  changeRoutine(store, 'ben', { minutes: 15 });
  mergeChildren(store, ['ann', 'ben'], 'ann');
  expect(routineOf(store, 'ann')).toMatchObject({ minutes: 15, team: 1 });
  changeRoutine(store, 'ann', { minutes: null });
  expect(routineOf(store, 'ann').minutes).toBeNull();
});

test('a whole group takes its plan and queue to a new name, and a part of it does not', () => {
  planDaily({ kind: 'lesson', id: 'planned' });
  enqueue(store, queueOfGroup(store, 'Bees'), 'ours');
  const moveBack = changePupils(store, ['ann'], { group: 'Owls' });
  expect(offered('ann')).toEqual([]);
  moveBack();
  const undo = changePupils(store, ['ann', 'ben'], { group: 'Owls' });
  expect([offered('ben'), planOf(store, 'Bees')]).toEqual([['ours', 'planned'], null]);
  undo();
  expect([offered('ben'), planOf(store, 'Owls')]).toEqual([['ours', 'planned'], null]);
});

test('a home’s own limit, or its lack of one, stands before the teacher’s on that device', () => {
  changeRoutine(store, 'ann', { minutes: 10 });
  setMinutesAtHome(store, 'ann', 30);
  expect(minutesLeft(store, 'ann')).toBe(30);
  setMinutesAtHome(store, 'ann', null);
  expect([minutesLeft(store, 'ann'), routineOf(store, 'ann').minutes]).toEqual([Infinity, 10]);
});

test('being away lasts one day', () => {
  setAway(store, 'ann', true);
  expect([isAway(store, 'ann'), isAway(store, 'ben')]).toEqual([true, false]);
  now += DAY;
  expect(isAway(store, 'ann')).toBe(false);
});

test('each sibling has her own day, a shared game ends with the shorter, and an adult adds minutes for that day alone', () => {
  expect(gameMinutes(store, ['ann', 'ben'], null)).toBeNull();
  changeRoutine(store, 'ann', { minutes: 15 });
  changeRoutine(store, 'ben', { minutes: 30 });
  play('ann', { seconds: 8 * 60 });
  expect([gameMinutes(store, ['ann', 'ben'], null), gameMinutes(store, ['ben'], 12)]).toEqual([7, 12]);
  play('ann', { seconds: 20 * 60 });
  expect([isDayOver(store, 'ann'), isDayOver(store, 'ben')]).toEqual([true, false]);
  allowMore(store, 'ann');
  expect(gameMinutes(store, ['ann'], null)).toBe(10);
  now += DAY;
  expect(gameMinutes(store, ['ann'], null)).toBe(15);
});

test('a family is up to three children in no group', () => {
  expect(isFamily(store)).toBe(false);
  for (const id of ['ann', 'ben']) store.updateChild(id, { group: '' });
  store.addChild({ avatar: 'cat' });
  expect(isFamily(store)).toBe(true);
  store.addChild({ avatar: 'bee' });
  expect(isFamily(store)).toBe(false);
});

test('a report counts only what lies between its two dates', () => {
  for (const day of range(0, 4)) store.addAttempt(attempt('ann', day, { at: now + day * DAY }));
  const reportOf = openReporter(store);
  expect([3, 4].map((end) => reportOf(child('ann'), now + DAY, now + end * DAY).seen.tally.all)).toEqual([2, 3]);
});
