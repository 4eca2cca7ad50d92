import { withOwnIds } from '../art/svg';
import type { Area } from '../core/geometry';

/** Drawings by frame name, and the width in the world at which they must be sharp. Each is SVG with a viewBox. */
export type Drawings = readonly [width: number, frames: Readonly<Record<string, string>>];

export interface Atlas {
  readonly width: number;
  readonly height: number;
  readonly frames: Readonly<Record<string, Area>>;
  readonly svg: string;
}

/** Every WebGL device takes a texture of 4096 pixels a side; this leaves room for the rows. */
const WIDEST_ROW = 2048;
const LARGEST_FRAME = 3072;
/** Keeps a frame's edge from bleeding into its neighbour. */
const GUTTER = 2;

/** Packs drawings into one SVG: a browser builds a whole document for each SVG image, which costs more than painting it. */
export function packAtlas(groups: readonly Drawings[], resolution: number): Atlas {
  const drawings = groups
    .flatMap(([size, frames]) =>
      Object.entries(frames).map(([name, svg]) => {
        const [, across = '1', down = '1'] = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(svg) ?? [];
        const aspect = Number(down) / Number(across);
        const width = Math.max(1, Math.round(Math.min(size * resolution, LARGEST_FRAME / Math.max(1, aspect))));
        return { name, svg, width, height: Math.max(1, Math.round(width * aspect)) };
      }),
    )
    .sort((a, b) => b.height - a.height);

  const frames: Record<string, Area> = {};
  let [x, y, width, height] = [0, 0, 1, 1];
  const parts = drawings.map((drawing, index) => {
    if (x > 0 && x + drawing.width > WIDEST_ROW) [x, y] = [0, height + GUTTER];
    frames[drawing.name] = { x, y, width: drawing.width, height: drawing.height };
    const place = `x="${x}" y="${y}" width="${drawing.width}" height="${drawing.height}" preserveAspectRatio="none"`;
    width = Math.max(width, x + drawing.width);
    height = Math.max(height, y + drawing.height);
    x += drawing.width + GUTTER;
    return withOwnIds(drawing.svg, index).replace(/<svg[^>]*? viewBox/, `<svg ${place} viewBox`);
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${parts.join('')}</svg>`;
  return { width, height, frames, svg };
}
