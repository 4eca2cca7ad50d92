import { range, repeat, sum } from '../core/lists';
import { PAINT } from './palette';
import { dot, ring, shape, stroke, svg, wideSvg } from './svg';

const ROW = 5;
const FRAME = 10;

/** Loose dots in rows of five. */
export function dotsSvg(count: number): string {
  const pitch = 36;
  const rows = Math.ceil(count / ROW);
  const height = Math.max(100, rows * pitch);
  const top = (height - (rows - 1) * pitch) / 2;
  const width = Math.max(100, Math.min(count, ROW) * pitch);
  const left = (width - (Math.min(count, ROW) - 1) * pitch) / 2;
  const dots = range(0, count - 1).map((n) =>
    dot(left + (n % ROW) * pitch, top + Math.floor(n / ROW) * pitch, 14, PAINT.ink),
  );
  return wideSvg(width, height, ...dots);
}

/** Dark, light, then hollow: neighbouring groups differ in greyscale too, and none has a player's colour. */
export const GROUP_FILLS = [PAINT.plum, '#ffb066', PAINT.white];
const CELL = 46;
const FRAME_PITCH = ROW * CELL + 20;

function frame(index: number): string {
  const left = 4 + index * FRAME_PITCH;
  const walls = range(1, ROW - 1).map((n) => `M${left + n * CELL} 4v${2 * CELL}`);
  const border = `<rect x="${left}" y="4" width="${ROW * CELL}" height="${2 * CELL}" rx="9"`;
  return (
    `${border} fill="#fff"/>` +
    stroke(`M${left} 50h${ROW * CELL}${walls.join('')}`, '#b5a3c9', 2) +
    `${border} fill="none" stroke="${PAINT.ink}" stroke-width="4"/>`
  );
}

function counter(index: number, group: number, isTaken: boolean): string {
  const x = 4 + Math.floor(index / FRAME) * FRAME_PITCH + ((index % ROW) + 0.5) * CELL;
  const y = 4 + (Math.floor((index % FRAME) / ROW) + 0.5) * CELL;
  const disc = ring(x, y, 16, GROUP_FILLS[group % GROUP_FILLS.length] ?? PAINT.plum, PAINT.ink);
  if (!isTaken) return disc;
  return `<g opacity=".3">${disc}</g>${stroke(`M${x - 15} ${y - 15}l30 30m0-30-30 30`, PAINT.ink, 5)}`;
}

/** Ten-frames filled group by group; the last `taken` counters are crossed out. */
export function tenFramesSvg(groups: readonly number[], taken = 0): string {
  const total = sum(groups);
  const frames = Math.max(1, Math.ceil(total / FRAME));
  const counters = groups
    .flatMap((size, group) => repeat(group, size))
    .map((group, index) => counter(index, group, index >= total - taken));
  return wideSvg(frames * FRAME_PITCH - 12, 100, ...range(0, frames - 1).map(frame), ...counters);
}

const SIGNS = {
  right: { fill: '#1d7f45', path: 'M28 52 44 67 72 35' },
  wrong: { fill: '#9c2230', path: 'M33 33 67 67M67 33 33 67' },
  same: { fill: PAINT.plum, path: 'M30 38H70M30 62H70' },
};

export const signSvg = (sign: keyof typeof SIGNS): string =>
  svg(ring(50, 50, 45, SIGNS[sign].fill, PAINT.white, 4), shape(SIGNS[sign].path, 'none', PAINT.white, 12));
