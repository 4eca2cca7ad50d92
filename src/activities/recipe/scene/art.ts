import { guideSvg } from '../../../art/guide';
import { PAINT } from '../../../art/palette';
import { dot, gradient, highlight, ring, shape, stroke, svg, wideSvg } from '../../../art/svg';

import type { Drawings } from '../../../render/atlas';
import { BARK, TEN_FRAME, traySvg } from '../../scene/art';

const oval = (y: number, rx: number, ry: number, paint: string) =>
  `<ellipse cx="50" cy="${y}" rx="${rx}" ry="${ry}" ${paint}/>`;
const flame = (x: number, size: number) =>
  `<g transform="translate(${x} 84) scale(${size})">${shape('M0 0C-9 0-9-9-3-16-3-11 1-12 1-19 10-12 10 0 0 0Z', '#ffa726', '#e2622b', 1.2)}${shape('M0-1C-4-1-3-6 0-9 4-6 4-1 0-1Z', '#ffe14d', 'none')}</g>`;

/** Seen from above, so that all that is in it can be counted. */
const pot = (light: string, deep: string) =>
  wideSvg(
    100,
    85,
    gradient('iron', '#8a63c4', '#4a2b7a'),
    gradient('brew', deep, light),
    stroke('M24 70 20 81M76 70 80 81', PAINT.night, 6),
    shape('M3 33C-5 93 105 93 97 33Z', 'url(#iron)', PAINT.night, 1.6),
    highlight('M11 57Q16 67 27 71', 2),
    flame(39, 0.62) + flame(61, 0.62) + flame(50, 0.85),
    oval(32, 48.5, 31, `fill="#9a6fd0" stroke="${PAINT.night}" stroke-width="1.6"`),
    oval(32, 44.5, 27.5, `fill="url(#brew)" stroke="${PAINT.night}" stroke-width="1"`),
  );

const SPOON = svg(
  gradient('wood', '#f0c987', PAINT.wood),
  `<g transform="rotate(24 50 50)">${shape('M45 4Q50 0 55 4V54C74 60 72 97 50 97S26 60 45 54Z', 'url(#wood)', BARK, 3.5)}`,
  `<ellipse cx="50" cy="78" rx="11" ry="13" fill="#a86a33"/>${dot(50, 12, 2.2, BARK)}</g>`,
  ring(78, 76, 19, '#1d7f45', PAINT.white, 3),
  stroke('M68 77 75 84 88 69', PAINT.white, 6),
);

const roll = (x: number) =>
  `<rect x="${x}" y="2" width="9" height="52" rx="4.5" fill="#f4d79b" stroke="${BARK}" stroke-width="1.6"/>`;
const SCROLL = wideSvg(100, 56, shape('M7 6H93V50H7Z', '#fffdf4', BARK, 1.6), roll(1.5), roll(89.5));

export const RECIPE_ART: Drawings[] = [
  [72, { pot: pot('#e3f7ee', '#b5e8d8'), 'pot:brewed': pot('#ffe6f4', '#ffb3dc'), frame: TEN_FRAME }],
  [46, { scroll: SCROLL, plate: traySvg(46) }],
  [26, { spoon: SPOON, owl: guideSvg('talk') }],
  [5, { dot: svg(dot(50, 50, 46, PAINT.ink)) }],
];
