import type { Colour } from '../core/seats';
import { PAINT, SHADES } from './palette';
import { bodyPaint, dot, highlight, ring, shadow, shape, stroke, svg } from './svg';
import { emblem } from './symbols';

const CONE = 'M43 15Q50 6 57 15C68 34 79 60 86 83 84 99 16 99 14 83 21 60 32 34 43 15Z';

const bothEyes = (eye: (x: number) => string): string => eye(42) + eye(58);
const whites = (radius: number): string => bothEyes((x) => dot(x, 44, radius, PAINT.white));
const SMILE = stroke('M44 54Q50 60 56 54', PAINT.ink, 2.8);

/** Apart from the faces, so that a cap can look about. */
export const PUPILS = bothEyes((x) => dot(x, 44.6, 3.8, PAINT.ink) + dot(x - 1.2, 43, 1.4, PAINT.white));

export const CAP_FACES = {
  calm: whites(6.4) + SMILE,
  worried: whites(7.4) + dot(50, 57, 3.6, PAINT.ink),
  glad:
    bothEyes((x) => stroke(`M${x - 5} 46q5-8 10 0`, PAINT.ink, 3)) +
    shape('M42 52H58Q57 62 50 62T42 52Z', '#7a1f35', PAINT.ink, 1.5) +
    dot(50, 59, 2.6, '#ff8fa3'),
  shut: bothEyes((x) => stroke(`M${x - 5} 44q5 5 10 0`, PAINT.ink, 3)) + SMILE,
};

/** A white edge, as on a sticker, lifts a cap off a circle of its own colour and off the cap below. */
export const CAP_EDGE = shape(CONE, PAINT.white, PAINT.white, 9) + dot(50, 9, 11, PAINT.white);

export function facelessCap(colour: Colour): string {
  const shades = SHADES[colour];
  return [
    bodyPaint(shades),
    shape(CONE, 'url(#body)', shades.dark),
    highlight('M45 22 40 32', 3.5),
    ring(50, 9, 6.5, shades.light, shades.dark, 2.5),
    dot(34, 54, 3.5, shades.light),
    dot(66, 54, 3.5, shades.light),
    emblem(colour, 50, 76.5, 32),
  ].join('');
}

export const capSvg = (colour: Colour): string => svg(shadow(93, 42), facelessCap(colour), CAP_FACES.calm, PUPILS);
