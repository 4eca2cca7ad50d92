import type { Colour } from '../core/seats';
import { PAINT, SHADES } from './palette';
import { bodyPaint, dot, highlight, ring, shadow, shape, stroke, svg } from './svg';
import { emblem } from './symbols';

const eye = (x: number): string =>
  dot(x, 44, 6, PAINT.white) + dot(x, 44.6, 3.8, PAINT.ink) + dot(x - 1.2, 43, 1.4, PAINT.white);

export function capSvg(colour: Colour): string {
  const shades = SHADES[colour];
  return svg(
    bodyPaint(shades),
    shadow(93, 42),
    shape('M43 15Q50 6 57 15C68 34 79 60 86 83 84 99 16 99 14 83 21 60 32 34 43 15Z', 'url(#body)', shades.dark),
    highlight('M45 22 40 32', 3.5),
    ring(50, 9, 6.5, shades.light, shades.dark, 2.5),
    eye(42),
    eye(58),
    dot(34, 54, 3.5, shades.light),
    dot(66, 54, 3.5, shades.light),
    stroke('M44 54Q50 60 56 54', PAINT.ink, 2.8),
    emblem(colour, 50, 76.5, 32),
  );
}
