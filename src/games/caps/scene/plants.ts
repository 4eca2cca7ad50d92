import { PAINT } from '../../../art/palette';
import { dot, highlight, placed, ring, shadow, shape, stroke } from '../../../art/svg';
import { distance, type Box, type Circle } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import { roomAt } from '../layout';

const LEAF = { light: '#8fd46a', main: '#5cb356', dark: '#37803f' };

const flower = (petal: string, edge: string): string =>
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

const BUSH =
  shadow(80, 44) +
  shape('M18 80C0 78 2 50 22 50 22 24 54 18 62 40 82 30 94 50 86 58 100 66 96 80 82 80Z', LEAF.main, LEAF.dark) +
  highlight('M31 47Q33 36 44 35') +
  [dot(28, 66, 4, PAINT.white), dot(52, 54, 4, PAINT.white), dot(72, 64, 4, PAINT.white)].join('');

const TOADSTOOL =
  shadow(86, 28) +
  shape('M40 52H60L64 82Q50 90 36 82Z', PAINT.cream, '#b08a55', 4) +
  shape('M14 54C14 8 86 8 86 54Q50 66 14 54Z', '#f08a5d', '#a8502c', 4) +
  [dot(36, 40, 6, PAINT.white), dot(58, 32, 5, PAINT.white), dot(68, 48, 5, PAINT.white)].join('');

const GRASS = stroke('M50 74V34M36 76 24 46M64 76 76 46', '#74bd58', 9);
export const DAISY = flower(PAINT.white, '#cfe0b8');
export const PINK = flower('#ffc2dc', '#e58bb4');

/** What grows in a large gap, a middling one and a small one. Each is drawn in a box of 100. */
type Flora = readonly [readonly string[], readonly string[], readonly string[]];

export const TREES = [
  tree(LEAF.main, LEAF.dark, '#ff9a62'),
  tree('#ffc2dc', '#d9779f', PAINT.white),
  tree(LEAF.light, LEAF.dark, '#fff0ad'),
];

export const MEADOW: Flora = [
  TREES,
  [BUSH, TOADSTOOL, BUSH],
  [DAISY, GRASS, PINK, GRASS, flower('#dcc6fa', '#a583d6'), GRASS],
];

const LILY_PAD = shape('M50 52 88 34A43 38 0 1 0 92 60Z', LEAF.light, LEAF.dark, 3.5);
const DUCK =
  stroke('M10 82Q30 90 50 84T92 82', PAINT.white, 4) +
  shape('M78 34 95 39 78 46Z', '#ff9a3d', '#b8601a') +
  shape('M12 48Q30 58 50 52C38 18 82 12 81 40Q80 50 74 55C90 84 14 98 12 48Z', PAINT.white, '#7f9cb8') +
  stroke('M32 64Q44 76 58 64', '#b8cde0', 3.5) +
  dot(69, 35, 3, PAINT.ink);
const RIPPLE = `<g opacity=".7">${stroke('M8 50Q22 64 36 50T64 50 92 50', PAINT.white, 8)}</g>`;

export const POND: Flora = [
  [DUCK, LILY_PAD + placed(44, 44, 58, PINK)],
  [LILY_PAD + placed(44, 44, 58, PINK), DUCK, LILY_PAD],
  [RIPPLE],
];

export const sown = ({ x, y, radius }: Circle, plant: string): string => placed(x, y, 2 * radius, plant);

/** Fills the gaps between `taken` with plants, the largest first, and the same way each time. */
export function garden(
  box: Box,
  taken: readonly Circle[],
  flora: Flora,
  grows: (plot: Circle) => boolean = () => true,
): string {
  const unit = Math.min(box.width, box.height) / 100;
  const seeds = range(1, 900).map((n) => ({
    x: ((n * 0.754877) % 1) * box.width,
    y: ((n * 0.56984) % 1) * box.height,
  }));
  const plots: (Circle & { plant: string })[] = [];
  const kinds = [
    { size: 6.4, spacing: 0.6, most: 9 },
    { size: 3.4, spacing: 3, most: 9 },
    { size: 1.6, spacing: 4, most: 44 },
  ];
  kinds.forEach(({ size, spacing, most }, kind) => {
    const plants = at(flora, kind);
    const own: Circle[] = [];
    for (const seed of seeds) {
      if (own.length === most) break;
      const plot = { ...seed, radius: size * unit };
      const isFree =
        own.every((other) => distance(other, seed) > (2 * size + spacing) * unit) &&
        roomAt(seed, box, taken) > (size + 1.6) * unit &&
        roomAt(seed, box, plots) > size * unit;
      if (!isFree || !grows(plot)) continue;
      plots.push({ ...plot, plant: at(plants, own.length % plants.length) });
      own.push(plot);
    }
  });
  return plots.map((plot) => sown(plot, plot.plant)).join('');
}
