import { DAISY, LILY_PAD, PINK, RIPPLE } from '../../../art/plants';
import { gradient, placed, shape, stroke, svg, wideSvg } from '../../../art/svg';
import { range } from '../../../core/lists';
import type { Drawings } from '../../../render/atlas';

const PATCH = 'M50 4C80 2 97 12 96 34 97 58 78 65 50 64 20 66 3 56 4 33 3 10 22 3 50 4Z';

const POND = wideSvg(
  100,
  68,
  gradient('water', '#c4ebfd', '#8fd3f8'),
  shape(PATCH, '#f4e2bd', '#f4e2bd', 6),
  shape(PATCH, 'url(#water)', '#5db4e6', 0.8),
  placed(91, 44, 8, LILY_PAD),
  placed(10, 24, 6, RIPPLE),
  placed(56, 61, 6, RIPPLE),
);

const border = range(0, 27).map((n) => {
  const [across, down] = [Math.cos((n * Math.PI) / 14), Math.sin((n * Math.PI) / 14)];
  const bulge = (share: number) => Math.sign(share) * Math.abs(share) ** 0.7;
  return placed(50 + 45.5 * bulge(across), 34 + 30 * bulge(down), 6.5, n % 2 ? DAISY : PINK);
});
const FLOWERBED = wideSvg(100, 68, shape(PATCH, '#fff6d6', '#74bd58', 5), ...border);

const LEAF = wideSvg(
  100,
  68,
  gradient('leaf', '#f1fbd0', '#d5f0a0'),
  stroke('M1 40 8 36', '#37803f', 2.4),
  shape('M6 36C2 6 30 1 56 3 80 5 92 18 99 32 92 50 80 64 54 65 26 67 8 60 6 36Z', 'url(#leaf)', '#37803f', 1.2),
  `<g opacity=".3">${stroke('M6 36Q50 31 96 32M26 34 40 10M26 34 40 58M50 33 64 11M50 33 64 57M72 32 82 19M72 32 82 47', '#37803f', 0.8)}</g>`,
);

export const STORY_ART: Drawings[] = [
  [94, { 'home:duck': POND, 'home:butterfly': FLOWERBED, 'home:snail': LEAF }],
  [18, { newcomer: svg('<circle cx="50" cy="50" r="48" fill="#ffe14d" opacity=".75"/>') }],
];
