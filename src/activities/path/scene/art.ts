import { FLAG } from '../../../art/flag';
import { PAINT } from '../../../art/palette';
import { RIPPLE } from '../../../art/plants';
import { dot, gradient, placed, ring, shape, stroke, svg, wideSvg } from '../../../art/svg';
import { arrowSvg } from '../../../art/things';
import type { Drawings } from '../../../render/atlas';
import { BARK, capArt, cardSvg } from '../../scene/art';
import { unwrapped } from '../../../art/svg';

const PEBBLE = 'M50 6C78 4 96 22 95 48 95 76 76 90 49 90 20 90 4 74 5 47 6 20 24 7 50 6Z';

const stone = (light: string, main: string) =>
  svg(
    gradient('stone', light, main),
    `<g transform="translate(0 7)">${shape(PEBBLE, '#9a8aa8', '#5d4d75', 4)}</g>`,
    shape(PEBBLE, 'url(#stone)', '#5d4d75', 4),
  );

const PAD = svg(shape('M50 50 72 10A46 46 0 1 0 88 24Z', '#8fd46a', '#37803f', 4), dot(50, 52, 31, '#eafad8'));

const PLANK = wideSvg(
  100,
  8,
  gradient('wood', '#f0c987', '#cf9450'),
  `<rect x=".5" y="1" width="99" height="6" rx="2" fill="url(#wood)" stroke="${BARK}" stroke-width=".7"/>`,
);

const button = (direction: 'left' | 'right') => cardSvg(placed(50, 47, 66, unwrapped(arrowSvg(direction))));

export const PATH_ART: Drawings[] = [
  [96, { plank: PLANK }],
  [
    22,
    {
      stone: stone(PAINT.white, '#e4dcf0'),
      loose: stone('#fffbe6', '#ffe08a'),
      pad: PAD,
      flag: FLAG,
      left: button('left'),
      right: button('right'),
      ...capArt('red'),
    },
  ],
  [8, { notch: svg(stroke('M50 12V88', BARK, 14)), post: svg(ring(50, 50, 44, PAINT.white, BARK, 7)) }],
];

/** A river right across the board, between two heights. */
export function riverSvg(width: number, top: number, bottom: number): string {
  const wave = (bottom - top) / 14;
  const bank = (y: number, way: number) =>
    `q${(way * width) / 6} ${-wave} ${(way * width) / 3} 0t${(way * width) / 3} 0t${(way * width) / 3} ${y}`;
  const outline = `M0 ${top}${bank(0, 1)}h20V${bottom}h-20${bank(0, -1)}h-20V${top}Z`;
  const ripples = [
    [0.14, 0.12],
    [0.62, 0.1],
    [0.36, 0.9],
    [0.86, 0.88],
  ].map(([x = 0, y = 0]) => placed(x * width, top + y * (bottom - top), wave * 2, RIPPLE));
  return (
    shape(outline, '#f4e2bd', '#f4e2bd', wave * 1.4) + shape(outline, '#8fd3f8', '#5db4e6', wave / 5) + ripples.join('')
  );
}
