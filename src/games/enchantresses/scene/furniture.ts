import { PAINT } from '../../../art/palette';
import { gradient, placed, ring, wideSvg } from '../../../art/svg';
import { range, unique } from '../../../engine/lists';
import type { Art, Drawing, Painting } from '../../../stage/art';
import type { Sprite } from '../../../stage/sprite';
import type { Circle } from '../../game';
import { below, circleIn, inset, type Area } from '../areas';

export const inArea = (key: string, art: Art, area: Area): Sprite => {
  const { x, y } = circleIn(area);
  return { key, art, x, y, width: area.width, height: area.height };
};

export const inCircle = (key: string, art: Art, { x, y, radius }: Circle, swell = 1): Sprite => ({
  key,
  art,
  x,
  y,
  width: 2 * radius * swell,
});

/** A light stays on the stage while it is off, since a sprite that leaves fades out on top of the rest. */
export const lamp = (key: string, art: Art, place: Circle, isOn: boolean): Sprite => ({
  ...inCircle(key, art, place),
  alpha: isOn ? 1 : 0,
  isSoft: true,
});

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

function tableArt(width: number, height: number, rim: number): Drawing {
  const rect = (by: number, drop: number, paint: string) =>
    `<rect x="${by}" y="${by}" width="${width - 2 * by}" height="${height - 2 * by - drop}" rx="${rim * 4.4 - by}" ${paint}/>`;
  const lip = rim * 0.55;
  return {
    id: `table ${width} ${height} ${rim}`,
    svg: () =>
      wideSvg(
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
        rect(
          rim * 1.45,
          lip,
          `fill="none" stroke="#d3a3d6" stroke-width="${rim * 0.16}" stroke-dasharray="${rim * 0.5}"`,
        ),
      ),
  };
}

/** A wooden table under a checked cloth with a lace edge. */
export function table(key: string, area: Area): Sprite {
  const rim = Math.round(Math.min(area.width * 0.018, area.height * 0.034));
  return inArea(key, tableArt(Math.round(area.width), Math.round(area.height), Math.max(3, rim)), area);
}

export interface Finish {
  readonly inside: string;
  readonly rim: string;
  readonly edge: string;
}

export const WOODEN = { rim: '#cf9152', edge: '#6d4020' };
export const GILDED: Finish = { inside: '#fffbe6', rim: PAINT.gold, edge: '#946200' };

function fillRounded(context: CanvasRenderingContext2D, { x, y, width, height }: Area, radius: number, fill: string) {
  const [right, bottom] = [x + width, y + height];
  const corner = Math.max(0, Math.min(radius, width / 2, height / 2));
  context.beginPath();
  context.moveTo(x + corner, y);
  context.arcTo(right, y, right, bottom, corner);
  context.arcTo(right, bottom, x, bottom, corner);
  context.arcTo(x, bottom, x, y, corner);
  context.arcTo(x, y, right, y, corner);
  context.fillStyle = fill;
  context.fill();
}

/** A board under each row of tokens, its top at these shares of the tray's height. */
type Planks = readonly number[];

/** `share` is the rim's part of the tray's height. */
const trayArt = ({ inside, rim, edge }: Finish, share: number, planks: Planks): Painting => ({
  id: `tray ${inside} ${rim} ${edge} ${[share, ...planks].map((part) => part.toFixed(3)).join()}`,
  paint(context, width, height) {
    const thick = height * share;
    const line = Math.max(1, thick * 0.22);
    const corner = thick * 3.2;
    const whole = { x: 0, y: 0, width, height };
    const top = { ...whole, height: height - thick * 0.45 };
    const well = inset(top, thick);
    fillRounded(context, whole, corner, edge);
    fillRounded(context, inset(top, line), corner - line, '#ffffff');
    fillRounded(context, inset(top, line), corner - line, `${rim}99`);
    fillRounded(context, below(inset(top, line), line), corner - line, rim);
    fillRounded(context, well, corner - thick, inside);
    fillRounded(context, well, corner - thick, `${edge}55`);
    fillRounded(context, below(well, line * 1.8), corner - thick, inside);
    for (const plank of planks) {
      const board = { x: thick * 0.8, y: plank * height, width: width - thick * 1.6, height: thick * 0.75 };
      fillRounded(context, { ...board, y: board.y + thick * 0.35 }, line, `${edge}33`);
      fillRounded(context, board, line, rim);
    }
  },
});

/** A shallow tray with a rim `thick` pixels wide. With `standing` tokens it is a shelf, and has a board under them. */
export function tray(key: string, area: Area, finish: Finish, thick: number, standing: readonly Circle[] = []): Sprite {
  const feet = unique(standing.map(({ y, radius }) => (y + radius * 0.97 - area.y) / area.height));
  const planks = feet.filter((foot) => foot < 1 - (2.6 * thick) / area.height);
  return inArea(key, trayArt(finish, thick / area.height, planks), area);
}
