import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { loadActivities } from '../../../src/activities/registry';
import { pick, seededRng } from '../../../src/core/rng';
import { LESSONS } from '../../../src/files/shipped-lessons';
import { GAME_IDS } from '../../../src/games/catalogue';
import { advance } from '../../../src/session/advance';
import { copyFor, countVotes, openQuestion, voteOf } from '../../../src/session/everyone';
import { seatView, tableView } from '../../../src/session/own-tablets';
import { lessonPlan } from '../../../src/session/lesson-plan';
import { startSession } from '../../../src/session/segments';
import { AT_TABLE, openTableHost } from '../../../src/sync/table-host';
import { BEAT_MS, SILENCE_MS } from '../../../src/sync/table-messages';
import { openTableSeat } from '../../../src/sync/table-seat';
import { IS_FULL } from '../../support/sample';
import { BOT, CHILD, freePlay, NEXT, screenOf, send, tapThrough } from '../support/sessions';

beforeAll(() => loadActivities());

const SOME_LESSONS = LESSONS.filter((_, place) => IS_FULL || place % Math.ceil(LESSONS.length / 10) === 0);

const enabledIn = ({ controls }) => controls.filter(({ isEnabled }) => isEnabled);

describe('on own tablets', () => {
  const players = [{ ...CHILD, children: ['anna'] }, BOT, { ...CHILD, children: ['boris'] }];
  const plans = [
    ...GAME_IDS.map((game) => [game, freePlay(game, players, { minutes: null, rollOff: game !== 'enchantresses' })]),
    ...SOME_LESSONS.map((lesson) => [lesson.id, lessonPlan(lesson, players, 1)]),
  ];

  test.each(plans)(
    '%s is played to its end from the seats’ views, and the table offers none of their moves',
    (_, plan) => {
      const rng = seededRng(1);
      for (let state = startSession(plan); !state.isFinished;) {
        const seats = state.seating.map((__, seat) => seat);
        const table = tableView(state, seats);
        expect([table.controls, table.phase === 'curtain']).toEqual([[], false]);
        const offered = seats.flatMap((seat) => enabledIn(seatView(state, seat).view));
        const outcome = send(state, offered.length > 0 ? pick(offered, rng) : NEXT);
        expect(outcome.refused).toBeUndefined();
        state = outcome.state;
      }
    },
  );

  const states = tapThrough(startSession(freePlay('enchantresses', players))).map(({ state }) => state);

  test('a seat is sent her own hand and her own id, and nobody else’s', () => {
    for (const state of states.filter(({ isFinished }, step) => step % 5 === 0 && !isFinished)) {
      const { hand, view } = seatView(state, 2);
      const { hands, owners } = state.shown > 0 ? state.match.steps[state.shown - 1].state : state.match.before;
      expect(hand.things.map(({ icon: { colour, strength } }) => ({ colour, strength }))).toEqual(hands[2]);
      expect(hand.aside.icon.colour).toBe(owners[2]);
      expect(JSON.stringify(view)).not.toContain('anna');
    }
  });

  test('a child without a tablet still has the curtain, and one with a tablet shows nothing behind it', () => {
    const unveiled = states.filter((state) => screenOf(state).aside);
    expect(new Set(unveiled.map(({ unveiled: seat }) => seat))).toEqual(new Set([0, 2]));
    for (const state of unveiled) {
      const { aside, controls } = tableView(state, [0]);
      expect([aside !== null, controls.length > 0]).toEqual([state.unveiled === 2, state.unveiled === 2]);
    }
  });
});

test('everyone has one try at the same question, and like answers are counted together', () => {
  const asked = SOME_LESSONS.flatMap((lesson) =>
    tapThrough(startSession(lessonPlan(lesson, [CHILD, BOT], 1)))
      .map(({ state }) => state)
      .filter(openQuestion)
      .slice(-1),
  );
  expect(asked.length).toBeGreaterThan(5);
  for (const session of asked) {
    const votes = [1, 1, 2].map((seed) => {
      const rng = seededRng(seed);
      for (let copy = copyFor(session, { avatar: 'cat', name: '', children: [] }, 0); ;) {
        const { view } = seatView(copy, session.quiz.seat);
        expect(view.prompt.wrongTries).toBe(0);
        const { state, events } = advance(copy, { ...pick(enabledIn(view), rng), revision: copy.revision });
        const answered = events.find(({ type }) => type === 'answered');
        if (answered) return voteOf(state, answered.result);
        copy = state;
      }
    });
    expect(countVotes(votes)).toContainEqual({
      ...votes[0],
      count: JSON.stringify(votes[0]) === JSON.stringify(votes[2]) ? 3 : 2,
    });
  }
});

describe('a table’s line', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  /** A table of a child, a guest's chair and a robot, and a relay that `wire.isDown` can cut. */
  function openTable() {
    const [listeners, acts, wire] = [[], [], { isDown: false }];
    const deliver = (to, notice, ...body) =>
      wire.isDown ||
      listeners.filter(([id, name]) => id === to && name === notice).forEach(([, , hear]) => hear(...body));
    const lineOf = (id, role = 'tablet') => ({
      on: (name, hear) => (listeners.push([id, name, hear]), () => undefined),
      tell(name, { table, device, text }) {
        if (name === 'to-table') deliver('host', 'from-seat', table, { device: id, role }, text);
        if (name === 'to-seat') deliver(device, 'from-table', table, text);
      },
    });
    const host = openTableHost(lineOf('host'), () => 'host.a', { holders: [], serial: 0 });
    const occasion = (order) => ({
      game: 'enchantresses',
      chairs: () => order.map((kind) => ({ id: kind, kind, avatar: 'fox', name: '' })),
      screenFor: (place) => `${order[place]}'s hand`,
      act: (place, revision) => acts.push([place, revision]),
    });
    host.begin(occasion(['child', 'open', 'closed']));
    host.holders.subscribe(() => host.publish());
    function sit(id, place, role) {
      const seat = openTableSeat(lineOf(id, role), 'host.a');
      seat.insist({ type: 'sit', place });
      return seat;
    }
    const say = (id, role, message) =>
      lineOf(id, role).tell('to-table', { table: 'host.a', text: JSON.stringify(message) });
    return { host, occasion, acts, wire, sit, say };
  }
  const ACT = { type: 'act', revision: 7, command: {} };

  test('a device sees and acts for its own seat alone, and a guest cannot play as one of the class', () => {
    const { acts, sit } = openTable();
    const [guest, robot, anna, late] = [sit('guest', 0, 'guest'), sit('robot', 2), sit('anna', 0), sit('late', 0)];
    anna.insist({ type: 'sit', place: 1 });
    for (const seat of [guest, robot, anna, late]) seat.insist({ ...ACT, actor: 1, place: 1 });
    expect(acts).toEqual([[0, 7]]);
    expect([guest, robot, anna, late].map(({ shown }) => shown.value?.screen)).toEqual([
      undefined,
      undefined,
      "child's hand",
      undefined,
    ]);
  });

  test('the teacher alone moves a seat from another device, and never a robot’s', () => {
    const { host, sit, say } = openTable();
    sit('anna', 0);
    for (const role of ['tablet', 'home', 'guest']) say('other', role, { type: 'move', place: 0, isKept: false });
    expect(host.deviceAt(0)).toBe('anna');
    for (const place of [0, 2, 9]) say('phone', 'teacher', { type: 'move', place, isKept: true });
    expect(host.holders.value).toEqual([AT_TABLE, null, null]);
  });

  test('a tap and a screen that were lost come again, and a tablet follows its player to another place', () => {
    const { host, occasion, acts, wire, sit } = openTable();
    const anna = sit('anna', 0);
    wire.isDown = true;
    anna.insist(ACT);
    host.begin(occasion(['open', 'child']));
    wire.isDown = false;
    vi.advanceTimersByTime(BEAT_MS);
    expect([acts, anna.shown.value.serial]).toEqual([[[1, 7]], host.serial.value]);
    anna.settle(8);
    vi.advanceTimersByTime(BEAT_MS);
    expect(acts).toHaveLength(1);
  });

  test('a call stays open until each tablet has counted its time out, but not for one that has fallen silent', async () => {
    const { host, sit } = openTable();
    const [anna, boris] = [sit('anna', 0), sit('boris', 1)];
    const isOver = vi.fn();
    void host.untilPassed([0, 1]).then(isOver);
    anna.insist({ type: 'pass', serial: anna.shown.value.serial });
    boris.insist({ type: 'pass', serial: boris.shown.value.serial - 1 });
    await vi.advanceTimersByTimeAsync(2 * SILENCE_MS);
    expect(isOver).not.toHaveBeenCalled();
    boris.close();
    await vi.advanceTimersByTimeAsync(SILENCE_MS + BEAT_MS);
    expect(isOver).toHaveBeenCalled();
  });
});
