import { PAINT } from './palette';
import { dot, gradient, ring, shape, svg } from './svg';

/** A shining ring at two thirds of the box. Its dark rim shows on any colour. */
export const GLOW = svg(
  `<radialGradient id="glow"><stop offset=".6" stop-color="#fff3b0" stop-opacity="0"/><stop offset=".66" stop-color="#ffe14d"/>`,
  `<stop offset="1" stop-color="#ffe14d" stop-opacity="0"/></radialGradient>`,
  dot(50, 50, 50, 'url(#glow)'),
  ring(50, 50, 33, 'none', PAINT.plum, 7),
  ring(50, 50, 33, 'none', '#ffe14d', 3.6),
);

/** Where a count has got to. */
export const CURSOR = svg(ring(50, 50, 44, 'none', PAINT.white, 11), ring(50, 50, 44, 'none', PAINT.ink, 6));

const EDGE = '#946200';

export const CROWN = svg(
  gradient('gold', '#fff0ad', PAINT.gold),
  shape('M18 82 9 34 32 53 50 22 68 53 91 34 82 82Q50 92 18 82Z', 'url(#gold)', EDGE, 5),
  ring(10, 31, 7, PAINT.gold, EDGE, 4),
  ring(50, 18, 8, PAINT.gold, EDGE, 4),
  ring(90, 31, 7, PAINT.gold, EDGE, 4),
  dot(50, 68, 8, PAINT.plum),
);
