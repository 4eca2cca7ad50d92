// Before the roll a die stands on a corner, so that no face can be read as a result.
import type { Colour } from '../core/seats';
import { PAINT, SHADES } from './palette';
import { dot, shape, svg } from './svg';
import { emblem } from './symbols';

const EDGE = '#7a5a36';

/** `matrix` lays a square of side 40 onto one face of the cube. */
const pips = (matrix: string, places: readonly number[], y = (place: number) => place): string =>
  `<g transform="matrix(${matrix})">${places.map((place) => dot(place, y(place), 5, PAINT.ink)).join('')}</g>`;

export const UNROLLED_DIE = svg(
  shape(
    'M43 5Q50 1 57 5L87 22Q93 26 93 33V67Q93 74 87 78L57 95Q50 99 43 95L13 78Q7 74 7 67V33Q7 26 13 22Z',
    '#e6cf9f',
    EDGE,
  ),
  shape('M46 8Q50 6 54 8L85 25Q88 27 85 29L54 46Q50 48 46 46L15 29Q12 27 15 25Z', PAINT.white, 'none'),
  shape('M10 35Q10 31 14 33L45 50Q48 52 48 56V90Q48 94 44 92L14 75Q10 73 10 69Z', PAINT.cream, 'none'),
  shape('M90 35Q90 31 86 33L55 50Q52 52 52 56V90Q52 94 56 92L86 75Q90 73 90 69Z', PAINT.sand, 'none'),
  pips('1.3 .72 -1.3 .72 50 -2', [20]),
  pips('.95 .53 0 1.05 10 31', [11, 29]),
  pips('.95 -.53 0 1.05 52 52', [9, 20, 31]),
);

const side = (colour: Colour, matrix: string): string =>
  `<g transform="matrix(${matrix})"><rect x="3" y="3" width="94" height="94" rx="16" fill="${SHADES[colour].main}"/>${emblem(colour, 50, 50, 62)}</g>`;

export const UNROLLED_COLOUR_DIE = svg(
  shape('M50 7 88 28V72L50 94 12 72V28Z', PAINT.cream, PAINT.ink, 11),
  shape('M50 7 88 28V72L50 94 12 72V28Z', PAINT.cream, PAINT.cream, 5),
  side('yellow', '.39 .215 -.39 .215 50 6'),
  side('red', '.39 .22 0 .45 11 27.5'),
  side('blue', '.39 -.22 0 .45 50 49.5'),
);
