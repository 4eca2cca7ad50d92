import { PAINT } from '../../../art/palette';
import { dot, gradient, highlight, ring, shape, stroke, svg, wideSvg } from '../../../art/svg';
import { bottleSvg, DROP_SVG } from '../../../art/things';
import type { Circle, Point } from '../../../core/geometry';
import { range } from '../../../core/lists';
import type { Drawings } from '../../../render/atlas';
import { BARK, traySvg } from '../../scene/art';
import { scenery } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';

export const PIVOT = { x: 50, y: 13 };
const ARM = 29;
/** From the beam's end down to where things lie. */
const HANG = 29;
const MOST_TILT = 11;
const BRASS = '#946200';

const gold = gradient('gold', '#fff0ad', '#ffb62e');

const BEAM = wideSvg(
  100,
  24,
  gold,
  shape('M46 12 50 1 54 12Z', '#e5443f', '#9c2230', 0.9),
  shape('M4 10.6Q50 6 96 10.6V13.4Q50 18 4 13.4Z', 'url(#gold)', BRASS, 1),
  ring(4.7, 12, 2.8, PAINT.gold, BRASS, 1),
  ring(95.3, 12, 2.8, PAINT.gold, BRASS, 1),
  ring(50, 12, 4.2, PAINT.plum, PAINT.night, 1),
  dot(48.8, 10.8, 1.1, PAINT.white),
);
const PAN = svg(
  gold,
  stroke('M50 3 4 81M50 3 96 81', BRASS, 1.8),
  shape('M2 81H98Q88 97 50 97T2 81Z', 'url(#gold)', BRASS, 2.2),
  highlight('M16 86Q22 90 32 91', 2),
);
const POST = svg(
  gradient('post', '#a77be0', PAINT.plum),
  shape('M47.5 2H52.5L55 88H45Z', 'url(#post)', PAINT.night, 1.2),
  shape('M26 98Q26 86 50 86T74 98Z', 'url(#post)', PAINT.night, 1.2),
);
const CHOCK = svg(gradient('wood', '#e3b077', PAINT.wood), shape('M26 4H74L84 96H16Z', 'url(#wood)', BARK, 5));
const WEIGHT = svg(
  gradient('iron', PAINT.white, '#d7c2f5'),
  ring(50, 15, 11, 'none', PAINT.plum, 6),
  shape('M22 24H78Q84 24 85 31L94 88Q95 97 86 97H14Q5 97 6 88L15 31Q16 24 22 24Z', 'url(#iron)', PAINT.plum, 5),
);

export const BALANCE_ART: Drawings[] = [
  [78, { beam: BEAM, post: POST, row: traySvg(18, PAINT.lilac, 1.4) }],
  [38, { pan: PAN }],
  [18, { chock: CHOCK, weight: WEIGHT, bottle: bottleSvg(), drop: DROP_SVG }],
];

export interface Balance {
  readonly things: Thing[];
  /** The middle of each pan's floor. */
  readonly pans: readonly [Point, Point];
}

/** `heavier` is how much more is on the right; null while chocks hold the pans level. */
export function balance(heavier: number | null): Balance {
  const angle = Math.sign(heavier ?? 0) * Math.min(MOST_TILT, 5 + 2 * Math.abs(heavier ?? 0));
  const end = (side: number) => ({
    x: PIVOT.x + side * ARM * Math.cos((angle * Math.PI) / 180),
    y: PIVOT.y + side * ARM * Math.sin((angle * Math.PI) / 180) + HANG,
  });
  const pans = [end(-1), end(1)] as const;
  const chocks =
    heavier === null
      ? pans.map(({ x, y }, side) => ({ id: `chock:${side}`, art: 'chock', x, y: y + 11.6, radius: 6.2, layer: 1 }))
      : [];
  return {
    pans,
    things: [
      scenery('post', PIVOT.x, 36, 24),
      { ...scenery('beam', PIVOT.x, PIVOT.y, 32, 3), angle },
      ...pans.map(({ x, y }, side) => ({ ...scenery('pan', x, y - 11.2, 18.2, 1.6), id: `pan:${side}` })),
      ...chocks,
    ],
  };
}

/** In rows of five, from the pan's floor up. */
export const heapOn = ({ x, y }: Point, count: number): Circle[] =>
  range(0, count - 1).map((n) => ({ x: x + ((n % 5) - 2) * 6.1, y: y - 2.9 - Math.floor(n / 5) * 5.9, radius: 3 }));

export const weightsOn = ({ x, y }: Point, count: number): Circle[] =>
  range(0, count - 1).map((n) => ({ x: x + (n - (count - 1) / 2) * 14.6, y: y - 7.3, radius: 7.6 }));

export const weight = (label: number) => ({ art: 'weight', label, labelAt: { x: 0, y: 0.22, radius: 0.56 } });
