import { PAINT, SHADES } from '../../../art/palette';
import { highlight, ring, stroke, svg } from '../../../art/svg';
import type { Colour } from '../../../core/seats';
import { padsOf } from './stands';

/** A round rug, with a white cross for each cap. */
export function yardSvg(colour: Colour, caps: number): string {
  const { main, dark } = SHADES[colour];
  const pads = padsOf({ x: 50, y: 50, radius: 49 }, caps).map(({ x, y, radius }) => {
    const arm = radius * 0.42;
    const cross = `M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`;
    return ring(x, y, radius * 0.8, main, dark, 1.2) + stroke(cross, PAINT.white, radius * 0.3);
  });
  return svg(
    ring(50, 50, 49, main, dark, 1.8),
    ring(50, 50, 44, PAINT.cream, dark, 1),
    highlight('M6 36A46 46 0 0 1 20 15', 2),
    ...pads,
  );
}
