import { range } from '../core/lists';
import type { Colour } from '../core/seats';
import { numeral } from './numerals';
import { PAINT, SHADES, type Shades } from './palette';
import { bodyPaint, dot, gradient, highlight, placed, ring, shape, svg } from './svg';
import { emblem } from './symbols';

const PIP_PITCH = 17;

const pipRow = (count: number, y: number): string[] =>
  range(0, count - 1).map((index) => dot(50 + (index - (count - 1) / 2) * PIP_PITCH, y, 6.6, PAINT.ink));

/** Up to three in a row, so that each row is seen without counting. */
const pipRows = (count: number): string[] =>
  count <= 3 ? pipRow(count, 72) : [...pipRow(Math.ceil(count / 2), 65), ...pipRow(Math.floor(count / 2), 81)];

const disc = (shades: Shades): string => bodyPaint(shades) + ring(50, 50, 47, 'url(#body)', shades.dark);

/** For scoring by count, where a strength would only mislead. */
export const plainTokenSvg = (colour: Colour): string => svg(disc(SHADES[colour]), emblem(colour, 50, 50, 60));

export function tokenSvg(colour: Colour, strength: number, pips: boolean): string {
  const shades = SHADES[colour];
  const figure =
    colour === 'yellow' ? numeral(strength, PAINT.ink, shades.light) : numeral(strength, PAINT.white, shades.dark);
  if (!pips)
    return svg(disc(shades), highlight('M17 30Q24 17 38 12'), emblem(colour, 27, 51, 38), placed(67, 50, 52, figure));
  return svg(
    disc(shades),
    shape('M3.2 54A47 47 0 0 0 96.8 54Z', PAINT.cream, shades.dark),
    emblem(colour, 34, 33, 35),
    placed(67, 32, 34, figure),
    ...pipRows(strength),
  );
}

export const tokenBackSvg = (): string =>
  svg(
    gradient('body', '#9a6fd0', PAINT.plum),
    ring(50, 50, 47, 'url(#body)', PAINT.night),
    `<g stroke-dasharray="0 9.69">${ring(50, 50, 37, 'none', PAINT.lilac, 3.5)}</g>`,
    shape('M52 27A23.5 23.5 0 1 0 72 60 20 20 0 0 1 52 27Z', PAINT.lilac, PAINT.lilac, 2),
    shape('M64 34Q65 41 72 42 65 43 64 50 63 43 56 42 63 41 64 34Z', PAINT.white, PAINT.white, 1.5),
  );
