import { range } from '../core/lists';
import type { Colour } from '../core/seats';
import { PAINT, SHADES } from './palette';
import { bodyPaint, dot, gradient, highlight, placed, ring, shape, stroke, svg, wideSvg } from './svg';

export const beadSvg = (colour: Colour): string =>
  svg(
    bodyPaint(SHADES[colour]),
    ring(50, 50, 45, 'url(#body)', SHADES[colour].dark, 6),
    highlight('M24 42Q28 26 44 22', 10),
  );

const DROP = shape('M50 5C62 28 84 44 84 63A34 32 0 0 1 16 63C16 44 38 28 50 5Z', '#4fc3f7', '#1f6fa8', 6);

export const DROP_SVG = svg(DROP, highlight('M31 62Q31 50 40 42', 8));

/** Its drops lie in two columns of five, so that ten is seen at a glance. A full one is corked. */
export function bottleSvg(drops = 10): string {
  const isFull = drops === 10;
  return svg(
    gradient('glass', PAINT.white, isFull ? '#d7c2f5' : '#e6f4fb'),
    isFull ? shape('M42 2H58L56 14H44Z', '#dda465', '#7a4a22', 2.5) : '',
    shape('M41 11H59V19Q76 24 76 36V89Q76 98 66 98H34Q24 98 24 89V36Q24 24 41 19Z', 'url(#glass)', PAINT.plum, 3),
    ...range(0, drops - 1).map((n) => placed(40 + 20 * (n % 2), 88 - 13.4 * Math.floor(n / 2), 14.5, DROP)),
  );
}

export const SPONGE = svg(
  '<rect x="6" y="24" width="88" height="54" rx="16" fill="#ffd95e" stroke="#b9801a" stroke-width="5"/>',
  ...[
    [26, 42],
    [48, 60],
    [70, 42],
    [30, 64],
    [74, 63],
    [50, 38],
  ].map(([x = 0, y = 0]) => dot(x, y, 5, '#e5a92c')),
);

const TURNS = { up: 0, right: 90, down: 180, left: 270 };

export const arrowSvg = (direction: keyof typeof TURNS): string =>
  svg(`<g transform="rotate(${TURNS[direction]} 50 50)">${stroke('M50 82V20M24 44 50 18 76 44', PAINT.plum, 15)}</g>`);

const SKIN = { fill: '#ffd2a8', edge: '#b0703c' };
/** From the index finger to the little one: where each stands, and where it ends when raised. */
const FINGERS = [
  [27, 16],
  [48, 8],
  [68, 12],
  [88, 26],
] as const;
const THUMB = [9, 54] as const;

/** The fingertips of a hand in a box of 100, in the order in which they are raised. */
export const FINGERTIPS = [...FINGERS, THUMB];

const finger = (path: string) => stroke(path, SKIN.edge, 16) + stroke(path, SKIN.fill, 11);

const hand = (raised: number): string =>
  FINGERS.map(([x, y], n) => (n < raised ? finger(`M${56 + (x - 56) * 0.68} 60 ${x} ${y}`) : '')).join('') +
  (raised === 5 ? finger(`M36 80 ${THUMB.join(' ')}`) : '') +
  shape('M28 54H85Q88 92 62 97H48Q26 92 28 54Z', SKIN.fill, SKIN.edge, 2.5) +
  FINGERS.map(([x], n) => (n < raised ? '' : finger(`M${56 + (x - 56) * 0.72} 55v11`))).join('') +
  (raised < 5 ? finger('M33 80 52 76') : '');

/** Past five, one whole hand and the rest on a second. */
export const fingersSvg = (count: number): string =>
  count <= 5
    ? svg(hand(count))
    : wideSvg(190, 100, hand(5), `<g transform="matrix(-1 0 0 1 190 0)">${hand(count - 5)}</g>`);
