import type { Point } from '../core/geometry';
import type { Colour } from '../core/seats';
import { PAINT, SHADES } from './palette';
import { bodyPaint, dot, gradient, highlight, ring, shape, stroke, svg } from './svg';
import { emblem } from './symbols';

/** For each value, the cells of a 3 × 3 grid that hold a pip, in reading order. */
const PIP_CELLS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const PALE = gradient('body', PAINT.white, PAINT.cream);

const cube = (edge: string, outline: string): string =>
  `<rect x="5" y="7" width="90" height="90" rx="20" fill="${edge}" stroke="${outline}" stroke-width="3"/>` +
  `<rect x="5" y="3" width="90" height="88" rx="20" fill="url(#body)" stroke="${outline}" stroke-width="3"/>`;

const PALE_CUBE = PALE + cube('#d9c08f', '#7a5a36');

/** Where a face's pips lie in the die's box. */
export const pipsOf = (value: number): Point[] =>
  (PIP_CELLS[value] ?? []).map((cell) => ({ x: 27 + 23 * (cell % 3), y: 24 + 23 * Math.floor(cell / 3) }));

export const blankDieSvg = (): string => svg(PALE_CUBE);

/** The first `spent` pips are hollow. */
export function dieSvg(value: number, spent = 0): string {
  const pips = pipsOf(value).map(({ x, y }, index) =>
    index < spent ? ring(x, y, 8, PAINT.white, '#9a8aa8', 2.5) : dot(x, y, 9.5, PAINT.ink),
  );
  return svg(PALE_CUBE, ...pips);
}

export function colourDieSvg(face: Colour | 'cross' | 'swap'): string {
  if (face === 'cross') return svg(PALE_CUBE, stroke('M30 27 70 67M70 27 30 67', PAINT.plum, 14));
  if (face === 'swap') {
    const arrows = 'M24 28H60V18L80 32 60 46V36H24ZM76 58H40V48L20 62 40 76V66H76Z';
    return svg(PALE_CUBE, shape(arrows, PAINT.plum, PAINT.plum, 4));
  }
  const shades = SHADES[face];
  return svg(
    bodyPaint(shades),
    cube(shades.dark, shades.dark),
    highlight('M13 28Q13 11 30 11'),
    emblem(face, 50, 48, 62),
  );
}
