import { expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { play } from '../../src/core/match';
import { allSeats } from '../../src/core/seats';
import { playOut, RULES, start } from './support/play-out';

const rules = RULES['roll-off'];

const afterDice = (seats, dice) =>
  dice.reduce(
    (match, value) => play(rules, match, { seat: match.state.rounds.turn, action: { type: 'roll', value } }),
    start({ game: 'roll-off', seats, seed: 0 }),
  ).state;

test('seats are taken by the sums of two dice, highest first', () => {
  const state = afterDice(3, [4, 5, 6, 4, 1, 1]);
  expect(state).toMatchObject({ sums: [9, 10, 2], order: [1, 0, 2] });
  expect(rules.pending(state)).toEqual({ kind: 'over', winners: [1], standing: [1, 2, 0] });
});

test('only tied players roll again, until the tie is broken, and never overtake a higher sum', () => {
  const tied = [3, 4, 4, 4, 5, 2];
  expect(rules.pending(afterDice(3, tied))).toEqual({ kind: 'turn', seat: 0 });
  expect(rules.pending(afterDice(3, [...tied, 6]))).toEqual({ kind: 'turn', seat: 2 });
  expect(afterDice(3, [...tied, 6, 6, 5, 6])).toMatchObject({ sums: [7, 8, 7], order: [1, 2, 0] });
});

test.each([2, 3, 4])('with %i players all are seated by their sums, and no seat is favoured', (seats) => {
  const states = range(1, 600).map((seed) => playOut({ game: 'roll-off', seats, seed }).state);
  for (const { order, sums } of states) {
    expect([...order].sort()).toEqual(allSeats(seats));
    expect(order.map((seat) => sums[seat])).toEqual([...sums].sort((a, b) => b - a));
  }
  for (const seat of allSeats(seats)) {
    expect(states.filter(({ order }) => order[0] === seat).length / states.length).toBeCloseTo(1 / seats, 1);
  }
});
