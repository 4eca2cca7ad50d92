import { PAINT } from './palette';
import { dot, shadow, shape, stroke, svg } from './svg';

const CHECKS = 'M27 16h20v17H27ZM67 16h20v17H67ZM47 33h20v17H47Z';

/** The finish of a race. */
export const FLAG = svg(
  shadow(92, 30),
  shape('M27 16H87V50H27Z', '#fff', PAINT.ink, 3),
  `<path d="${CHECKS}" fill="${PAINT.ink}"/>`,
  stroke('M26 12V90', '#946200', 7),
  dot(26, 10, 7, PAINT.gold),
);
