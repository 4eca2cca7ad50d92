import { PAINT } from './palette';
import { gradient, placed, ring, wideSvg } from './svg';
import type { Area } from '../core/geometry';
import { range } from '../core/lists';

const MOTIFS = [
  '<path d="M50 4Q57 43 96 50 57 57 50 96 43 57 4 50 43 43 50 4Z"/>',
  '<path d="M56 10A41 41 0 1 0 90 68 35 35 0 0 1 56 10Z"/>',
];

/** A magic circle, embroidered faintly so that nothing in it looks like a thing to count. */
function embroidery(x: number, y: number, radius: number): string {
  const signs = range(0, 15).map((n) => {
    const motif = placed(x, y - radius * 0.88, radius * 0.13, MOTIFS[n % 2] ?? '');
    return `<g transform="rotate(${n * 22.5} ${x} ${y})">${motif}</g>`;
  });
  const circles = [1, 0.97, 0.78].map((share) => ring(x, y, radius * share, 'none', '#b98ad0', radius * 0.01));
  return `<g fill="#b98ad0" opacity=".3">${circles.join('')}${signs.join('')}</g>`;
}

/** Two sets of slanting bands, as far as `reach` each way. */
function weave(reach: number, band: number): string {
  const bands = `<path d="M${-reach} 0H${reach}" stroke-width="${2 * reach}" stroke-dasharray="${band}"/>`;
  const turned = [45, 135].map((angle) => `<g transform="rotate(${angle})">${bands}</g>`);
  return `<g stroke="#e0a860" stroke-linecap="butt" opacity=".07">${turned.join('')}</g>`;
}

/** A wooden table under a checked cloth with a lace edge. `things` lie on it, in the coordinates of the whole board. */
export function tableSvg({ x, y, width, height }: Area, things = ''): string {
  const rim = Math.max(3, Math.min(width * 0.018, height * 0.034));
  const rect = (by: number, drop: number, paint: string) =>
    `<rect x="${by}" y="${by}" width="${width - 2 * by}" height="${height - 2 * by - drop}" rx="${rim * 4.4 - by}" ${paint}/>`;
  const lip = rim * 0.55;
  return wideSvg(
    width,
    height,
    gradient('wood', '#dda465', PAINT.wood),
    `<radialGradient id="cloth" r=".75"><stop offset=".3" stop-color="${PAINT.cream}"/><stop offset="1" stop-color="#f3d9ae"/></radialGradient>`,
    `<clipPath id="on-cloth">${rect(rim, lip, '')}</clipPath>`,
    rect(1, 0, 'fill="#7d4a28" stroke="#4f2c22" stroke-width="2"'),
    rect(1, lip, 'fill="url(#wood)" stroke="#4f2c22" stroke-width="2"'),
    rect(rim, lip, `fill="none" stroke="#fff3da" stroke-width="${rim * 0.9}" stroke-dasharray="0 ${rim * 0.9}"`),
    rect(rim, lip, 'fill="url(#cloth)"'),
    `<g clip-path="url(#on-cloth)">${weave(width + height, rim * 3.85)}</g>`,
    embroidery(width / 2, height / 2, Math.min(width, height) / 2 - rim * 2.4),
    rect(rim * 1.45, lip, `fill="none" stroke="#d3a3d6" stroke-width="${rim * 0.16}" stroke-dasharray="${rim * 0.5}"`),
    `<g transform="translate(${-x} ${-y})">${things}</g>`,
  );
}
