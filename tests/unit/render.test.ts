import { describe, expect, test } from 'vitest';
import { capSvg, cauldronSvg } from '../../src/art/pieces';
import { wideSvg } from '../../src/art/svg';
import { nearest } from '../../src/core/geometry';
import { range } from '../../src/core/lists';
import { aidLayout, freerEdge } from '../../src/render/aid-layout';
import { packAtlas } from '../../src/render/atlas';
import { frameOn } from '../../src/render/camera';
import { needsNewLayout } from '../../src/render/canvas-size';
import { pairUp } from '../../src/render/pair-up';

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe('an atlas', () => {
  const many = Object.fromEntries(range(1, 30).map((n) => [`cap:${n}`, capSvg('red')]));
  const { frames, svg, width, height } = packAtlas(
    [
      [100, many],
      [300, { pot: cauldronSvg('blue'), wide: wideSvg(200, 50) }],
    ],
    2,
  );

  test('gives each drawing a frame of its own, with a pixel for each that is shown', () => {
    const all = Object.values(frames);
    expect(all.filter((a) => all.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(all.every((frame) => frame.x + frame.width <= width && frame.y + frame.height <= height)).toBe(true);
    expect(frames.wide).toMatchObject({ width: 600, height: 150 });
  });

  test('keeps each drawing’s gradient its own', () => {
    const ids = svg.match(/(?<= id=")[^"]+/g);
    expect(new Set(ids).size).toBe(31);
    expect(new Set(svg.match(/(?<=url\(#)[^)]+/g))).toEqual(new Set(ids));
  });
});

test('objects stay where they are, and only the odd one out moves', () => {
  const [a, b, c] = ['yard', 'yard', 'five'].map((place) => ({ place }));
  const paired = pairUp(
    [a, b, c],
    ['three', 'five', 'yard', 'six'],
    (cap, slot) => cap.place === slot,
    () => true,
  );
  expect(paired.map((cap) => [a, b, c].indexOf(cap))).toEqual([1, 2, 0, -1]);
});

test('a touch goes to the nearer of two small pieces side by side, and to none from afar', () => {
  const pieces = [100, 120].map((x) => ({ x, y: 0, radius: 10 }));
  const touched = (x, y) => pieces.indexOf(nearest({ x, y }, pieces, (piece) => piece, 36));
  expect([touched(109, 20), touched(111, 20), touched(150, 0), touched(160, 0)]).toEqual([0, 1, 1, -1]);
});

describe('the camera', () => {
  const WORLD = { width: 400, height: 400 };
  const frame = (...circles) => frameOn(circles, WORLD, WORLD, 2);

  test('comes close to a corner without leaving the board', () => {
    expect(frame({ x: 10, y: 390, radius: 10 })).toEqual({ x: 100, y: 300, zoom: 2 });
  });

  test('backs off until all that it is to show is in view', () => {
    expect(frame({ x: 50, y: 200, radius: 10 }, { x: 350, y: 200, radius: 10 }).zoom).toBe(1.25);
    expect(frame()).toEqual({ x: 200, y: 200, zoom: 1 });
  });
});

test('a board is laid out again for a new window, but not for a caption that takes one more line', () => {
  const size = { width: 367, height: 360, ratio: 2, window: 'upright' };
  expect(needsNewLayout(size, { ...size, height: 330 })).toBe(false);
  expect(needsNewLayout(size, { ...size, height: 330, window: 'turned' })).toBe(true);
  expect(needsNewLayout(size, { ...size, height: 250 })).toBe(true);
});

describe.each([
  { width: 686, height: 660 },
  { width: 367, height: 340 },
])('a counting aid in $width by $height', (box) => {
  const rowsOf = (aid) => new Set(aidLayout(aid, box).cells.map(({ y }) => y)).size;

  test('never wraps a number line or a row of five', () => {
    expect(rowsOf({ kind: 'number-line', from: 0, to: 20 })).toBe(1);
    expect(rowsOf({ kind: 'ten-frames', groups: [4, 3] })).toBe(2);
  });

  test('keeps off the pieces that it is about', () => {
    const edgeFor = (share) =>
      freerEdge({ kind: 'ten-frames', groups: [3] }, box, [{ x: 99, y: box.height * share, radius: 30 }]);
    expect([edgeFor(0.85), edgeFor(0.15)]).toEqual(['top', 'bottom']);
  });

  test('stays on the board, with pips and up to twenty cells large enough for a finger', () => {
    for (const aid of [
      { kind: 'pips', value: 6 },
      ...[3, 10, 20].map((count) => ({ kind: 'ten-frames', groups: [count] })),
    ])
      for (const { x, y, radius } of aidLayout(aid, box).cells) {
        expect(Math.min(x, y, box.width - x, box.height - y)).toBeGreaterThanOrEqual(radius);
        expect(2 * radius).toBeGreaterThanOrEqual(42);
      }
  });
});
