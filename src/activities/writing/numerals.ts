import type { Point } from '../../core/geometry';
import { at, range } from '../../core/lists';

export type Stroke = readonly Point[];
export type Figure = readonly Stroke[];

const line = (...xy: number[]): Point[] =>
  range(0, xy.length / 2 - 1).map((n) => ({ x: xy[2 * n] ?? 0, y: xy[2 * n + 1] ?? 0 }));

/** In degrees, clockwise from the right. */
function arc(x: number, y: number, across: number, down: number, from: number, to: number): Point[] {
  const steps = Math.ceil(Math.abs(to - from) / 15);
  return range(0, steps).map((n) => {
    const angle = ((from + ((to - from) * n) / steps) * Math.PI) / 180;
    return { x: x + across * Math.cos(angle), y: y + down * Math.sin(angle) };
  });
}

const SEVEN = line(26, 12, 74, 12, 42, 88);
const LOOP_OF_NINE = arc(50, 33, 23, 21, 0, -360);

/** By digit, the ways in which children are taught to write it, on a slate of 100. The guide shows the first. */
export const NUMERALS: readonly (readonly Figure[])[] = [
  [[arc(50, 50, 24, 38, -70, -430)]],
  [[line(34, 34, 58, 12, 58, 88)], [line(50, 12, 50, 88)], [line(34, 30, 52, 12, 52, 88), line(32, 88, 72, 88)]],
  [[[...arc(50, 31, 21, 19, -165, 35), ...line(28, 88, 74, 88)]]],
  [
    [[...arc(49, 30, 20, 18, -155, 90), ...arc(49, 68, 23, 20, -90, 150)]],
    [[...line(30, 12, 70, 12, 47, 46), ...arc(49, 67, 23, 21, -90, 150)]],
  ],
  [
    [line(44, 12, 25, 62, 77, 62), line(62, 36, 62, 88)],
    [line(62, 88, 62, 12, 24, 66, 77, 66)],
    [line(30, 12, 30, 52, 70, 52), line(70, 12, 70, 88)],
  ],
  [[[...line(36, 12), ...arc(49, 65, 24, 23, -135, 145)], line(36, 12, 70, 12)]],
  [[[...arc(56, 58, 29, 46, -68, -180), ...arc(50, 67, 23, 21, 180, -180)]]],
  [[SEVEN], [SEVEN, line(42, 52, 72, 52)]],
  [[[...arc(50, 30, 19, 18, -20, -270), ...arc(50, 68, 23, 20, -90, 270), ...arc(50, 30, 19, 18, 90, -20)]]],
  [[[...LOOP_OF_NINE, ...arc(44, 42, 29, 46, 0, 112)]], [[...LOOP_OF_NINE, ...line(71, 88)]]],
];

/**
 * By digit, how the wand is steered with keys, as on the grid of a postcode: it starts at the top left or right, and
 * then goes left, up, down or right.
 */
export const STEERED = [
  'R lddruu',
  'R dd',
  'L rdldr',
  'L rdlrdl',
  'L drudd',
  'R ldrdl',
  'R lddrul',
  'L rdd',
  'R ldrdluru',
  'R ldruddl',
];

export const modelOf = (digit: number): Figure => at(at(NUMERALS, digit), 0);

/** As the data of an SVG path. */
export const pathOf = (figure: Figure): string =>
  figure.map((line) => `M${line.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`).join('');
