import { BUSH, DAISY, DUCK, flower, GRASS, LILY_PAD, PINK, RIPPLE, TOADSTOOL, TREES } from '../../../art/plants';
import { placed } from '../../../art/svg';
import { distance, type Box, type Circle } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import { roomAt } from '../layout';

/** What grows in a large gap, a middling one and a small one. Each is drawn in a box of 100. */
type Flora = readonly [readonly string[], readonly string[], readonly string[]];

export const MEADOW: Flora = [
  TREES,
  [BUSH, TOADSTOOL, BUSH],
  [DAISY, GRASS, PINK, GRASS, flower('#dcc6fa', '#a583d6'), GRASS],
];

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
