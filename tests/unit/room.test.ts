import { beforeAll, beforeEach, expect, test } from 'vitest';
import { loadActivities } from '../../src/activities/registry';
import { range, unique } from '../../src/core/lists';
import { pick, seededRng } from '../../src/core/rng';
import { LESSONS } from '../../src/files/shipped-lessons';
import { MENU } from '../../src/games/menu';
import { changeRoutine, setAway } from '../../src/planning/routine';
import { roomPlan } from '../../src/room/room-plan';
import { minutesOf, spellAt } from '../../src/room/screen-time';
import { callingOrder, noteCalled, teamsOf } from '../../src/room/teams';
import { advance } from '../../src/session/advance';
import { creditedChild } from '../../src/session/players';
import { resumeSession, toSaved } from '../../src/session/saved-session';
import { startSession } from '../../src/session/segments';
import { viewFor } from '../../src/session/view-for';
import { sample } from '../support/sample';
import { device } from './progress/support';

const RECIPE = { kind: 'tasks', activity: 'recipe', forms: ['recipe-count'] };
let store;

beforeAll(() => loadActivities());
beforeEach(() => {
  store = device();
  for (const n of range(0, 7))
    store.addChild({ avatar: 'fox', name: `Child${n} Surname`, pinnedLevel: (n % 4) + 1 }, `c${n}`);
});

const idsOf = (children) => children.map(({ id }) => id);
const viewOf = (session) => viewFor(session, 'shared-screen');
const calledIn = (session) => viewOf(session).players[viewOf(session).seat].called?.id;
const levelOf = (id) => store.children().find((child) => child.id === id).pinnedLevel;
const send = (session, actor, command) => advance(session, { actor, command, revision: session.revision });

const gather = (subject, teams = 1, level = null) =>
  startSession(roomPlan(store, { subject, teams: teamsOf(store, store.children(), teams), level, minutes: 5 }, 1));

/** Random presses to the end. Each answer comes with the child who was on screen, and the one whom it is credited to. */
function playOut(session) {
  const [rng, answers] = [seededRng(1), []];
  while (!session.isFinished) {
    const live = viewOf(session).controls.filter(({ isEnabled }) => isEnabled);
    const { actor, command } = live.length > 0 ? pick(live, rng) : { actor: 'table', command: { type: 'next' } };
    const { state, events } = send(session, actor, command);
    for (const { place, result } of events.filter(({ type }) => type === 'answered'))
      answers.push({ shown: calledIn(session), credited: creditedChild(state.plan.players[place]), ...result });
    session = state;
  }
  return answers;
}

test('each child who is here is called once, is asked at her own level, and gets the answer', () => {
  setAway(store, 'c3', true);
  const answers = playOut(gather(RECIPE));
  expect(answers.map(({ credited }) => credited).sort()).toEqual(['c0', 'c1', 'c2', 'c4', 'c5', 'c6', 'c7']);
  for (const { shown, credited, level } of answers) expect([shown, level]).toEqual([credited, levelOf(credited)]);
});

test.each(MENU)('in %s each turn of a team is its next member’s', (game) => {
  const answers = playOut(gather({ kind: 'game', game, rules: 'short' }, 2));
  expect(unique(answers.map(({ credited }) => credited)).length).toBeGreaterThan(4);
  for (const { shown, credited, level } of answers) {
    expect(credited).toBe(shown);
    expect(level).toBeLessThanOrEqual(levelOf(credited));
  }
});

test('in a lesson too, each task begins by calling a child', () => {
  const { display, opening } = viewOf(gather({ kind: 'lesson', lesson: LESSONS[0] }, 2));
  expect([display.say.key, opening]).toEqual(['room:say.comeUp', null]);
});

test('a lesson plays to its end in teams', () => {
  for (const lesson of sample(LESSONS)) {
    const answers = playOut(gather({ kind: 'lesson', lesson }, lesson.players.length));
    expect(answers.length, lesson.id).toBeGreaterThan(0);
    expect(
      answers.filter(({ shown, credited }) => !credited || shown !== credited),
      lesson.id,
    ).toEqual([]);
  }
});

test('over days of five turns each, nobody is called twice before everyone has been once', () => {
  const called = range(1, 8).flatMap((day) => {
    const today = idsOf(callingOrder(store, store.children(), seededRng(day))).slice(0, 5);
    today.forEach((id) => noteCalled(store, id));
    return today;
  });
  for (const round of range(0, 4)) expect(unique(called.slice(8 * round, 8 * round + 8))).toHaveLength(8);
});

test('the teacher’s own problem is revealed when she likes, and that is nobody’s answer', () => {
  const waiting = gather({ ...RECIPE, numbers: [9] }, 1, 3);
  expect(send(waiting, 'adult', { type: 'solve' })).toEqual({ refused: 'illegal' });
  const open = send(waiting, 'table', { type: 'next' }).state;
  expect(open.tasks).toMatchObject([{ numbers: [9], level: 3 }]);
  expect(send(open, 0, { type: 'solve' })).toEqual({ refused: 'forbidden' });
  const { state, events } = send(open, 'adult', { type: 'solve' });
  expect(viewOf(state).board.position.work).toMatchObject({ state: 'solved', answers: [9] });
  expect([...events.filter(({ type }) => type === 'answered'), ...playOut(state)]).toEqual([]);
});

test('a game’s question that is revealed becomes an example, which records nothing', () => {
  let session = gather({ kind: 'game', game: 'caps-race', rules: 'mini' }, 2);
  const press = () => {
    const { actor = 'table', command = { type: 'next' } } = viewOf(session).controls.find((one) => one.isEnabled) ?? {};
    const { state, events } = send(session, actor, command);
    session = state;
    return events.filter(({ type }) => type === 'answered');
  };
  while (!viewOf(session).room.maySolve) press();
  session = send(session, 'adult', { type: 'solve' }).state;
  expect(viewOf(session).prompt.isExample).toBe(true);
  while (viewOf(session).phase === 'question') expect(press()).toEqual([]);
});

test('passing gives the next child a task of her own, an absent one leaves the line, and a reload keeps it', () => {
  const first = gather(RECIPE);
  const [a, b, c, ...rest] = idsOf(first.plan.players[0].lineUp);
  const second = send(first, 'adult', { type: 'pass', isAway: false }).state;
  const third = resumeSession(
    JSON.parse(JSON.stringify(toSaved(send(second, 'adult', { type: 'pass', isAway: true }).state))),
  );
  expect([first, second, third].map(calledIn)).toEqual([a, b, c]);
  expect(idsOf(third.plan.players[0].lineUp)).toEqual([c, ...rest, a]);
  expect([viewOf(third).phase, third.tasks]).toMatchObject(['intro', [{ level: levelOf(c) }]]);

  const open = send(third, 'table', { type: 'next' }).state;
  const { actor, command } = viewOf(open).controls.find(({ isEnabled }) => isEnabled);
  expect(send(send(open, actor, command).state, 'adult', { type: 'pass', isAway: false })).toEqual({
    refused: 'illegal',
  });
});

test('teams are even in size and level, around those whom an adult has placed', () => {
  const levels = (teams) => teams.map((team) => team.map(({ pinnedLevel }) => pinnedLevel));
  expect(levels(teamsOf(store, store.children(), 2))).toEqual([
    [4, 3, 2, 1],
    [4, 3, 2, 1],
  ]);
  for (const id of ['c3', 'c7']) changeRoutine(store, id, { team: 1 });
  expect(levels(teamsOf(store, store.children(), 2))).toEqual([
    [3, 3, 2, 1],
    [4, 4, 2, 1],
  ]);
  expect(teamsOf(store, store.children(), 1)[0]).toHaveLength(8);
});

test('time at the screen runs on between tasks, and starts again after a break', () => {
  const after = (...minutes) => minutesOf(minutes.reduce((spell, minute) => spellAt(spell, minute * 60_000), null));
  expect([after(0, 1, 2.5, 4, 5), after(0, 1, 4, 5), after(9, 10, 3)]).toEqual([5, 1, 0]);
});
