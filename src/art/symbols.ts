import type { Colour } from '../core/seats';
import { PAINT, SHADES, SYMBOLS } from './palette';
import { bodyPaint, placed, shape, stroke, svg } from './svg';

const OUTLINES = {
  heart: 'M50 90C22 70 7 54 7 36 7 10 39 5 50 29 61 5 93 10 93 36 93 54 78 70 50 90Z',
  star: 'M50 7 64 35 95 40 72 62 78 92 50 78 22 92 28 62 5 40 36 35Z',
  leaf: 'M91 10C94 62 70 92 27 81L14 94 7 87 19 73C7 32 40 7 91 10Z',
  drop: 'M50 5C62 26 81 43 81 63A31 31 0 0 1 19 63C19 43 38 26 50 5Z',
} as const;

/** Draws a colour's symbol over the whole box. */
export function symbol(colour: Colour, fill: string, width = 6): string {
  const { dark } = SHADES[colour];
  const veins = SYMBOLS[colour] === 'leaf' ? stroke('M24 76 68 33M46 55V38M46 55H63', dark, width * 0.8) : '';
  return shape(OUTLINES[SYMBOLS[colour]], fill, dark, width) + veins;
}

/** The white symbol that a piece of this colour wears. */
export const emblem = (colour: Colour, x: number, y: number, size: number): string =>
  placed(x, y, size, symbol(colour, PAINT.white, 6));

export const symbolSvg = (colour: Colour): string => svg(bodyPaint(SHADES[colour]), symbol(colour, 'url(#body)'));
