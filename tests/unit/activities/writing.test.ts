import { expect, test } from 'vitest';
import { NUMERALS } from '../../../src/activities/writing/numerals';
import { mirrored, readFigure, resampled } from '../../../src/activities/writing/reading';
import { range } from '../../../src/core/lists';
import { pick, seededRng } from '../../../src/core/rng';
import { MIRRORED } from '../../../src/learning/answers/stroke';
import { isAnswered, respond } from '../../../src/learning/ladder';
import { resultOf } from '../../../src/learning/result';
import { posed, solve } from './support';

const DIGITS = range(0, 9);

/** A model of a shaky hand: smaller, off centre, slanted, squeezed, with a slow wander and a tremor. */
function shaky(figure, rng) {
  const around = (most) => (rng.int(-100, 100) * most) / 100;
  const [size, squeeze, slant, left, top] = [0.85 + around(0.2), 1 + around(0.25), around(0.18), around(8), around(5)];
  return figure.map((stroke) => {
    const [phase, otherPhase] = [around(3), around(3)];
    return resampled(stroke, 32).map(({ x, y }, n) => ({
      x: 50 + left + size * (squeeze * (x - 50) + slant * (y - 50) + 3.5 * Math.sin(phase + n / 4) + around(1.2)),
      y: 50 + top + size * (y - 50 + 3.5 * Math.sin(otherPhase + n / 5) + around(1.2)),
    }));
  });
}

const shareOf = (cases, holds) => cases.filter(holds).length / cases.length;

const written = (seed, times) => {
  const rng = seededRng(seed);
  return DIGITS.flatMap((digit) => range(1, times).map(() => ({ digit, ink: shaky(pick(NUMERALS[digit], rng), rng) })));
};

test('a shaky hand passes, in any of the usual ways of writing', () => {
  expect(shareOf(written(1, 12), ({ digit, ink }) => readFigure(digit, ink) === digit)).toBeGreaterThan(0.95);
});

test('another numeral does not pass for the one that is wanted', () => {
  const rng = seededRng(2);
  const passes = ({ digit, ink }) => {
    const wanted = (digit + rng.int(1, 9)) % 10;
    return readFigure(wanted, ink) === wanted;
  };
  expect(shareOf(written(2, 12), passes)).toBeLessThan(0.03);
});

test('a mirrored numeral is told from the numeral, and is named as mirrored', () => {
  const lopsided = written(3, 8).filter(({ digit }) => ![0, 1, 8].includes(digit));
  const reads = lopsided.map(({ digit, ink }) => ({ digit, read: readFigure(digit, mirrored(ink)) }));
  expect(shareOf(reads, ({ digit, read }) => read === digit)).toBeLessThan(0.04);
  expect(shareOf(reads, ({ read }) => read === MIRRORED)).toBeGreaterThan(0.9);
});

test('a scribble hardly ever passes, whether it is wild or colours the numeral in', () => {
  const rng = seededRng(4);
  const wild = () => range(0, rng.int(5, 14)).map(() => ({ x: rng.int(10, 90), y: rng.int(10, 90) }));
  const shading = () =>
    range(0, rng.int(8, 14)).map((n, _, all) => ({ x: n % 2 ? 75 : 25, y: 12 + (76 * n) / all.length }));
  const scribbles = DIGITS.flatMap((digit) =>
    range(1, 12).map((n) => ({ digit, ink: [resampled(n % 3 ? wild() : shading(), 32)] })),
  );
  expect(shareOf(scribbles, ({ digit, ink }) => readFigure(digit, ink) === digit)).toBeLessThan(0.07);
});

const gestureOf = (stroke) => resampled(stroke, 32).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);

test('a numeral of two strokes is taken at the second, and is recorded as the numeral with its ink', () => {
  const [first, second] = NUMERALS[4][0].map(gestureOf);
  const half = respond(posed('write-trace', 2, 1, [4]).state, first);
  expect(isAnswered(half)).toBe(false);
  const result = resultOf(respond(half, second));
  expect(result).toMatchObject({ outcome: 'first-try', expected: 4, given: [4] });
  expect(result.detail.given[0]).toEqual([4, -1, -1, ...first, -1, -1, ...second]);
});

test('a mirrored numeral is met as that slip, and points off the slate are refused', () => {
  const { state } = posed('write-trace', 2, 1, [3]);
  const slipped = respond(respond(state, gestureOf(mirrored(NUMERALS[3][0])[0])), 'done');
  expect(resultOf(solve(slipped))).toMatchObject({ slips: ['mirrored'], given: [MIRRORED, 3] });
  expect(respond(state, [0, 0, 101, 50])).toBe(state);
});
