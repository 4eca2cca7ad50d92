import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists';
import { inFives } from '../../src/games/enchantresses/areas';
import { enchantressesSpots } from '../../src/games/enchantresses/layout';
import { playLayout } from '../../src/games/enchantresses/play-layout';
import { scoringLayout } from '../../src/games/enchantresses/scoring-layout';

const BOXES = [
  [680, 700],
  [367, 340],
  [320, 220],
  [460, 400],
  [2000, 2000],
  [360, 640],
  [900, 300],
].map(([width, height]) => ({ width, height }));
const SEATS = [2, 3, 4];
const ROUNDING = 1e-6;

const potionOf = (right, wrong, score = null) => ({
  seat: 0,
  colour: 'red',
  hair: 'horse',
  score,
  tokens: range(1, right + wrong).map((n) => ({ colour: n <= wrong ? 'blue' : 'red', strength: 1 })),
});
const spotsOf = (seats, opened, box, marks = {}) => enchantressesSpots({ rounds: { seats }, opened }, box, marks);

const isInside = ({ x, y, radius }, { x: left = 0, y: top = 0, width, height }) =>
  radius > 0 && Math.min(x - left, y - top, left + width - x, top + height - y) >= radius - ROUNDING;

function faults(spots, box) {
  const entries = Object.entries(spots);
  return entries.flatMap(([name, a], index) => [
    ...(isInside(a, box) ? [] : [`${name} leaves the box`]),
    ...entries
      .slice(index + 1)
      .filter(([, b]) => Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius - ROUNDING)
      .map(([other]) => `${name} overlaps ${other}`),
  ]);
}

describe.each(BOXES)('in a box of $width by $height', (box) => {
  test.each(SEATS)('the die, four cauldrons and %i enchantresses are apart, and each is 44 px or more', (seats) => {
    const { prince, ...spots } = spotsOf(seats, [], box);
    expect(Object.keys(spots)).toHaveLength(5 + seats);
    expect(faults({ prince, ...spots }, box)).toEqual([]);
    expect(Object.keys(spots).filter((name) => spots[name].radius < 22)).toEqual([]);
  });

  test.each(SEATS)('with %i players, no hand or pile of any size covers a token, a cauldron or the die', (seats) => {
    const { die, cauldrons, seats: places } = playLayout(seats, box);
    const trays = [...places.map(({ hand }) => hand), ...Object.values(cauldrons).map(({ pile }) => pile)];
    for (const count of [1, 5, 6, 12, 24]) {
      const tokens = trays.flatMap((tray) => inFives(count, tray, Infinity));
      expect(faults([die, ...Object.values(cauldrons).map(({ pot }) => pot), ...tokens], box)).toEqual([]);
    }
  });

  test.each(SEATS)('with %i players, any potion fits the scoring table at each step of sorting', (seats) => {
    const found = range(0, 6).flatMap((right) =>
      [0, 1, 2, 3, 5, 9, 18].flatMap((wrong) =>
        [0, 1, right + wrong - 1, right + wrong].flatMap((sorted) =>
          faults(spotsOf(seats, [potionOf(right, wrong)], box, { sorted }), box),
        ),
      ),
    );
    expect(found).toEqual([]);
  });

  test('the signs that she taps to sort, the portraits and six sorted tokens are 44 px or more', () => {
    const sorting = spotsOf(4, [potionOf(4, 2)], box);
    const sorted = spotsOf(4, [potionOf(4, 2)], box, { sorted: 6 });
    for (const { radius } of [sorting['shelf:right'], sorting['shelf:wrong'], sorting['seat:3'], sorted['token:0']])
      expect(radius).toBeGreaterThanOrEqual(22);
  });
});

describe('sorting', () => {
  const placesOf = (potion, marks) => {
    const { tokens, shelves } = scoringLayout(2, potion, BOXES[0], marks);
    return tokens.map((token) => ['right', 'wrong'].find((shelf) => isInside(token, shelves[shelf].frame)) ?? 'pile');
  };

  test('tokens go to their shelves in order', () => {
    expect(placesOf(potionOf(2, 1), { sorted: 2 })).toEqual(['wrong', 'right', 'pile']);
  });

  test('without a mark, none is sorted until the score is known, and then all are', () => {
    expect(placesOf(potionOf(2, 1), {})).toEqual(['pile', 'pile', 'pile']);
    expect(placesOf(potionOf(2, 1, 0), {})).toEqual(['wrong', 'right', 'right']);
  });

  test('a token that waits in the pile stays put while others leave', () => {
    const lastToken = (sorted) => spotsOf(2, [potionOf(3, 2)], BOXES[0], { sorted })['token:4'];
    expect(lastToken(4)).toEqual(lastToken(0));
  });
});

test('on a whiteboard of 1920 by 1080, each score is set in type a tenth of the screen high', () => {
  for (const seats of SEATS)
    for (const { score } of scoringLayout(seats, potionOf(2, 1, 12), { width: 1286, height: 900 }, {}).cards)
      expect(2 * score.radius * 0.9).toBeGreaterThanOrEqual(108);
});
