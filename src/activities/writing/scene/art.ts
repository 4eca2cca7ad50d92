import { PAINT } from '../../../art/palette';
import { dot, gradient, ring, shape, stroke, svg } from '../../../art/svg';
import { SPONGE } from '../../../art/things';
import { range } from '../../../core/lists';
import type { Drawings } from '../../../render/atlas';
import { BARK, traySvg } from '../../scene/art';
import { modelOf, pathOf } from '../numerals';

const guide = (digit: number) =>
  svg(
    stroke(pathOf(modelOf(digit)), '#8a76c9', 13),
    `<g stroke-dasharray="0 5">${stroke(pathOf(modelOf(digit)), PAINT.white, 2.2)}</g>`,
  );

const golden = (digit: number) =>
  svg(stroke(pathOf(modelOf(digit)), '#b9700a', 14), stroke(pathOf(modelOf(digit)), '#ffd83d', 8));

const SLATE = svg(
  gradient('wood', '#e3b077', PAINT.wood),
  gradient('night', '#43307f', PAINT.night),
  `<rect x="1" y="1" width="98" height="98" rx="8" fill="url(#wood)" stroke="${BARK}" stroke-width="1"/>`,
  `<rect x="4.5" y="4.5" width="91" height="91" rx="5" fill="url(#night)" stroke="${BARK}" stroke-width=".8"/>`,
  `<g opacity=".4">${shape('M15 10A5 5 0 1 0 20 17 4.2 4.2 0 0 1 15 10Z', PAINT.lilac, 'none')}</g>`,
);

/** Its tip is in the middle of its box. */
const WAND = svg(
  stroke('M54 55 92 94', PAINT.night, 9),
  stroke('M54 55 92 94', '#ff9ecb', 5),
  shape('M50 34 55 45 67 46 58 54 61 66 50 60 39 66 42 54 33 46 45 45Z', PAINT.gold, '#946200', 2.5),
);

const byDigit = (name: string, draw: (digit: number) => string) =>
  Object.fromEntries(range(0, 9).map((digit) => [`${name}:${digit}`, draw(digit)]));

export const WRITING_ART: Drawings[] = [
  [74, { slate: SLATE }],
  // Broad, soft lines bear being drawn larger than they were painted.
  [36, { ...byDigit('guide', guide), ...byDigit('golden', golden) }],
  [
    24,
    {
      wand: WAND,
      sponge: SPONGE,
      cushion: traySvg(330, '#43307f', 9),
      start: svg(ring(50, 50, 42, '#5fe08a', PAINT.white, 12), dot(50, 50, 12, PAINT.white)),
    },
  ],
];
