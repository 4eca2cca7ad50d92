import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { play } from '../../src/core/match';
import { allSeats } from '../../src/core/seats';
import { circleOwner, ringOf, startIndex } from '../../src/games/caps-chase/board';
import { lastCircle, raceBoardOf } from '../../src/games/caps-race/board';
import { startSession } from '../../src/session/segments';
import { DEFAULT_OPTIONS } from '../../src/games/options';
import { playOut, RULES, start } from './support/play-out';
import { BOT, CHILD, freePlay } from './support/sessions';

const mini = (game, seats, options = {}, seed = 1) => ({ game, seats, seed, options: { rules: 'mini', ...options } });

describe('the straight race', () => {
  const rules = RULES['caps-race'];
  function moved(caps, roll, from) {
    const match = start(mini('caps-race', 2));
    const placed = { ...match, state: { ...match.state, caps, roll } };
    return play(rules, placed, { seat: 0, action: { type: 'move', from } }).state;
  }

  test.each([
    [[1, 6], 10, 3],
    [[3, 3], 10, 3],
    [[5, 4], 20, 6],
  ])('for children at levels %j runs to %i, with a die of 1 to %i', (levels, goal, sides) => {
    const players = [BOT, ...levels.map((pinned) => ({ ...CHILD, pinned }))];
    const { state } = startSession(
      freePlay('caps-race', players, { options: { ...DEFAULT_OPTIONS, rules: 'mini' } }),
    ).match;
    expect([lastCircle(raceBoardOf(state)), rules.dieSides(state)]).toEqual([goal, sides]);
  });

  test('never rolls more than its die has', () => {
    const rolls = new Set();
    playOut(mini('caps-race', 4), ({ state }) => state.roll && rolls.add(state.roll));
    expect([...rolls].sort()).toEqual([1, 2, 3]);
  });

  test('sends a single cap back, and lets a barrier be passed but not stopped on', () => {
    // prettier-ignore
    const [single, barrier] = [[[2, 0], [4, 0]], [[2, 0], [4, 4]]];
    expect(moved(single, 2, 2).caps[1]).toEqual([0, 0]);
    expect(moved(barrier, 3, 2).caps[0]).toEqual([5, 0]);
    expect(() => moved(barrier, 2, 2)).toThrow('Illegal move');
  });

  test('is won by the first cap to reach or pass the end', () => {
    // prettier-ignore
    expect(moved([[9, 0], [8, 7]], 3, 9)).toMatchObject({ caps: [[10, 0], [8, 7]], outcome: { winners: [0] } });
  });
});

describe.each([2, 3, 4])('with %i players', (seats) => {
  test.each([1, 4])('at level %i the small ring gives everyone her own start and as many circles', (level) => {
    const ring = ringOf(start(mini('caps-chase', seats, { level })).state);
    const owners = range(0, ring.size - 1).map((index) => circleOwner(ring, index));
    expect(allSeats(seats).map((seat) => owners[startIndex(ring, seat)])).toEqual(allSeats(seats));
    expect(new Set(allSeats(seats).map((seat) => owners.filter((owner) => owner === seat).length)).size).toBe(1);
  });

  test('the small chase is won by whoever first locks up a captive or takes a last free cap', () => {
    for (const seed of range(1, 20)) {
      const { state, steps } = playOut(mini('caps-chase', seats, {}, seed));
      expect(state.outcome.winners).toEqual([state.rounds.turn]);
      expect(steps.some(({ event }) => ['locked', 'covered'].includes(event.type))).toBe(true);
    }
  });

  test('in the short brew each holds four tokens of her own colour, and with open hands plays all five', () => {
    const table = mini('enchantresses', seats, { openHands: true });
    const { hands, owners } = start(table).state;
    for (const seat of allSeats(seats))
      expect(hands[seat].filter(({ colour }) => colour === owners[seat]).length).toBeGreaterThanOrEqual(4);
    expect(playOut(table).state.hands.flat()).toEqual([]);
  });
});
