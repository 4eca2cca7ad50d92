import { describe, expect, test } from 'vitest';
import { distance } from '../../src/core/geometry';
import { range, update } from '../../src/core/lists';
import { allSeats } from '../../src/core/seats';
import { ringOf, indexOfNumber } from '../../src/games/caps-chase/board';
import { chaseLayout, chaseSpots } from '../../src/games/caps-chase/layout';
import { chaseRules } from '../../src/games/caps-chase/rules';
import { lastCircle, RACE_BOARDS } from '../../src/games/caps-race/board';
import { raceLayout, raceSpots } from '../../src/games/caps-race/layout';
import { raceRules } from '../../src/games/caps-race/rules';
import { hopsOf, slideOf } from '../../src/games/caps/layout';
import { rollOffSpots } from '../../src/games/roll-off/layout';
import { rollOffRules } from '../../src/games/roll-off/rules';

const BOXES = [
  [680, 700],
  [367, 370],
  [320, 230],
  [460, 400],
  [2000, 2000],
  [1200, 300],
  [300, 900],
].map(([width, height]) => ({ width, height }));
const [BOX, PHONE] = BOXES;
const TABLES = ['short', 'classic'].flatMap((rules) => [2, 3, 4].map((seats) => ({ rules, seats })));

const start = (game, { rules, seats }, first = 0) => game.setup(seats, { rules, first, rounds: null });
const centre = ({ x, y }) => ({ x, y });
const move = (game, state, from) => game.apply(state, { seat: state.rounds.turn, action: { type: 'move', from } });

function faultsOf(spots, box) {
  const all = Object.entries(spots);
  const outside = all.filter(
    ([, { x, y, radius }]) => !(Math.min(x, y, box.width - x, box.height - y) >= radius - 0.01),
  );
  const overlaps = all.flatMap(([name, a], index) =>
    all
      .slice(0, index)
      .flatMap(([other, b]) => (distance(a, b) < a.radius + b.radius - 0.01 ? `${name} on ${other}` : [])),
  );
  return [...outside.map(([name]) => `${name} outside`), ...overlaps];
}

/** Each hop after the first, which may be from the yard, goes to a circle that touches the last. */
const touches = (path) => path.slice(1).every((circle, index) => distance(circle, path[index]) < circle.radius * 2.1);

describe.each(TABLES)('$rules boards for $seats', (table) => {
  const games = [
    [raceRules, raceSpots, lastCircle(RACE_BOARDS[table.rules])],
    [chaseRules, chaseSpots, ringOf(start(chaseRules, table)).size],
  ];

  test('the die and every circle that a player can count have a spot, inside the box and apart', () => {
    for (const [game, spotsOf, last] of games)
      for (const box of BOXES)
        for (const seat of allSeats(table.seats)) {
          const spots = spotsOf(start(game, table, seat), box, {});
          expect(Object.keys(spots)).toEqual(
            expect.arrayContaining(['die', ...range(0, last).map((n) => `circle:${n}`)]),
          );
          expect(faultsOf(spots, box), `${box.width}×${box.height}`).toEqual([]);
        }
  });

  test('a Race cap hops from neighbour to neighbour, to the spot of the answer, where the rules put it', () => {
    for (const seat of allSeats(table.seats)) {
      const fresh = start(raceRules, table, seat);
      const { route } = raceLayout(fresh, BOX).camps[seat];
      const spots = raceSpots(fresh, BOX, {});
      for (const from of range(0, route.length - 1))
        for (const roll of range(1, 6)) {
          const state = { ...fresh, roll, caps: update(fresh.caps, seat, (own) => [from, ...own.slice(1)]) };
          if (!raceRules.actions(state, seat).some((action) => action.from === from)) continue;
          const [{ event, state: after }] = move(raceRules, state, from);
          const path = hopsOf(event.from, event.to, route.length - 1).map((number) => route[number]);
          expect(touches(from === 0 ? path : [route[from], ...path])).toBe(true);
          expect(centre(path.at(-1))).toEqual(centre(spots[`circle:${after.caps[seat][0]}`]));
          const parks = table.rules === 'short' && from + roll > RACE_BOARDS.short.track;
          if (!parks) expect(path).toHaveLength(roll);
        }
    }
  });

  test('in Race, a cap is hit exactly when the two are drawn on one circle', () => {
    const fresh = start(raceRules, table);
    const { camps, track } = raceLayout(fresh, BOX);
    for (const rival of allSeats(table.seats).slice(1))
      for (const position of range(1, track.length))
        for (const roll of range(1, 6)) {
          const caps = update(fresh.caps, rival, (own) => [position, ...own.slice(1)]);
          const isHit = move(raceRules, { ...fresh, roll, caps }, 0).some(({ event }) => event.type === 'hit');
          expect(isHit).toBe(camps[0].route[roll] === camps[rival].route[position]);
        }
  });

  test('a Chase cap hops once for each pip, round the end of the ring too, and slides on to where the rules put it', () => {
    for (const seat of allSeats(table.seats)) {
      const fresh = start(chaseRules, table, seat);
      const { track, camps } = chaseLayout(fresh, BOX);
      const { route } = camps[seat];
      const stackOn = (number) => ({ index: indexOfNumber(ringOf(fresh), seat, number), top: seat, under: [] });
      for (const from of range(0, track.length))
        for (const roll of range(1, 6)) {
          const stacks = [from + roll, from + roll + 1, ...(from === 0 ? [] : [from])].map(stackOn);
          const [moved, slid] = move(chaseRules, { ...fresh, roll, stacks }, from);
          const path = hopsOf(from, moved.event.to, track.length).map((number) => route[number]);
          const slide = slideOf(track, slid.event.from, slid.event.to);
          expect(path).toHaveLength(roll);
          expect(path.at(-1)).toBe(track[moved.state.stacks.at(-1).index]);
          expect(slide.at(-1)).toBe(track[slid.state.stacks.at(-1).index]);
          expect(touches([...(from === 0 ? [] : [route[from]]), ...path, ...slide])).toBe(true);
        }
    }
  });
});

describe.each([2, 3, 4].flatMap((seats) => [1, 6].map((level) => ({ seats, level }))))(
  'first boards for $seats at level $level',
  ({ seats, level }) => {
    const [race, chase] = [raceRules, chaseRules].map((game) =>
      game.setup(seats, { rules: 'mini', level, first: 0, rounds: null }),
    );

    test('every yard, the die and every circle are inside the box and apart', () => {
      for (const box of BOXES)
        for (const { track, camps } of [raceLayout(race, box), chaseLayout(chase, box)])
          expect(
            faultsOf([...track, camps[0].die, ...camps.map(({ yard }) => yard)], box),
            `${box.width}×${box.height}`,
          ).toEqual([]);
    });

    test('the race runs in one even row from left to right, the same for everyone', () => {
      const { track, camps, radius } = raceLayout(race, BOX);
      expect(track).toHaveLength(level === 1 ? 10 : 20);
      track.forEach(({ x, y }, index) =>
        expect(distance({ x, y }, { x: track[0].x + 2 * radius * index, y: track[0].y })).toBeCloseTo(0),
      );
      for (const { route } of camps) expect(route.slice(1)).toEqual(track);
    });
  },
);

test('on a phone, every spot of a short board is large enough for a finger', () => {
  for (const seats of [2, 3, 4]) {
    const table = { rules: 'short', seats };
    const spots = [raceSpots(start(raceRules, table), PHONE, {}), chaseSpots(start(chaseRules, table), PHONE, {})];
    expect(Math.min(...spots.flatMap(Object.values).map(({ radius }) => 2 * radius))).toBeGreaterThanOrEqual(44);
  }
});

test('in the roll-off, each roll has a new place for its die, through ties too', () => {
  for (const box of BOXES) {
    let state = rollOffRules.setup(4);
    let previous = null;
    for (const value of [3, 3, 2, 4, 1, 1, 6, 6, 5, 5, 1, 2]) {
      const spots = rollOffSpots(state, box, {});
      expect(faultsOf(spots, box)).toEqual([]);
      expect(spots.die.y).toBe(spots[`seat:${state.rounds.turn}`].y);
      expect(spots.die).not.toEqual(previous);
      previous = spots.die;
      state = rollOffRules.apply(state, { seat: state.rounds.turn, action: { type: 'roll', value } }).at(-1).state;
    }
    expect(state.order).toEqual([3, 1, 0, 2]);
  }
});
