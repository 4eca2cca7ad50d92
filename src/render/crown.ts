import { PAINT } from '../art/palette';
import { dot, gradient, ring, shape, svg } from '../art/svg';
import type { Disc, Sprite } from './sprite';

const EDGE = '#946200';

const CROWN = svg(
  gradient('gold', '#fff0ad', PAINT.gold),
  shape('M18 82 9 34 32 53 50 22 68 53 91 34 82 82Q50 92 18 82Z', 'url(#gold)', EDGE, 5),
  ring(10, 31, 7, PAINT.gold, EDGE, 4),
  ring(50, 18, 8, PAINT.gold, EDGE, 4),
  ring(90, 31, 7, PAINT.gold, EDGE, 4),
  dot(50, 68, 8, PAINT.plum),
);

/** Sits at a tilt on a round portrait. */
export const crown = (key: string, { x, y, radius }: Disc): Sprite => ({
  key,
  art: CROWN,
  x: x - radius * 0.6,
  y: y - radius * 0.8,
  width: radius * 1.1,
  angle: -32,
});
