import { range } from '../core/lists';
import { PAINT } from './palette';
import { dot, highlight, ring, shadow, shape, stroke } from './svg';

const LEAF = { light: '#8fd46a', main: '#5cb356', dark: '#37803f' };

export const flower = (petal: string, edge: string): string =>
  range(0, 4)
    .map((index) => ring(50 + 22 * Math.sin(index * 1.257), 50 - 22 * Math.cos(index * 1.257), 17, petal, edge, 4))
    .join('') + ring(50, 50, 13, PAINT.gold, '#d99a12', 4);

const tree = (crown: string, edge: string, fruit: string): string =>
  shadow(92, 30) +
  shape('M43 62H57L60 92H40Z', PAINT.wood, '#7a4a22', 2.5) +
  shape(
    'M26 68C4 68 2 40 19 35 16 14 38 2 50 10 64 0 86 14 81 35 98 40 96 68 74 68 62 78 38 78 26 68Z',
    crown,
    edge,
    2.5,
  ) +
  highlight('M26 32Q27 19 39 17', 3.5) +
  [dot(34, 52, 4.5, fruit), dot(58, 28, 4.5, fruit), dot(70, 52, 4.5, fruit), dot(51, 60, 4.5, fruit)].join('');

export const BUSH =
  shadow(80, 44) +
  shape('M18 80C0 78 2 50 22 50 22 24 54 18 62 40 82 30 94 50 86 58 100 66 96 80 82 80Z', LEAF.main, LEAF.dark) +
  highlight('M31 47Q33 36 44 35') +
  [dot(28, 66, 4, PAINT.white), dot(52, 54, 4, PAINT.white), dot(72, 64, 4, PAINT.white)].join('');

export const TOADSTOOL =
  shadow(86, 28) +
  shape('M40 52H60L64 82Q50 90 36 82Z', PAINT.cream, '#b08a55', 4) +
  shape('M14 54C14 8 86 8 86 54Q50 66 14 54Z', '#f08a5d', '#a8502c', 4) +
  [dot(36, 40, 6, PAINT.white), dot(58, 32, 5, PAINT.white), dot(68, 48, 5, PAINT.white)].join('');

export const GRASS = stroke('M50 74V34M36 76 24 46M64 76 76 46', '#74bd58', 9);
export const DAISY = flower(PAINT.white, '#cfe0b8');
export const PINK = flower('#ffc2dc', '#e58bb4');

export const TREES = [
  tree(LEAF.main, LEAF.dark, '#ff9a62'),
  tree('#ffc2dc', '#d9779f', PAINT.white),
  tree(LEAF.light, LEAF.dark, '#fff0ad'),
];

export const LILY_PAD = shape('M50 52 88 34A43 38 0 1 0 92 60Z', LEAF.light, LEAF.dark, 3.5);
export const DUCK =
  stroke('M10 82Q30 90 50 84T92 82', PAINT.white, 4) +
  shape('M78 34 95 39 78 46Z', '#ff9a3d', '#b8601a') +
  shape('M12 48Q30 58 50 52C38 18 82 12 81 40Q80 50 74 55C90 84 14 98 12 48Z', PAINT.white, '#7f9cb8') +
  stroke('M32 64Q44 76 58 64', '#b8cde0', 3.5) +
  dot(69, 35, 3, PAINT.ink);
export const RIPPLE = `<g opacity=".7">${stroke('M8 50Q22 64 36 50T64 50 92 50', PAINT.white, 8)}</g>`;
