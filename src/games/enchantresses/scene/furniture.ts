import { PAINT } from '../../../art/palette';
import { gradient, wideSvg } from '../../../art/svg';
import type { Drawing, Painting } from '../../../stage/art';
import type { Sprite } from '../../../stage/sprite';
import type { Art } from '../../../stage/art';
import type { Circle } from '../../game';
import { circleIn, inset, type Area } from '../areas';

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

/** A circle of `size` radii, `across` and `down` radii from the middle of another. */
export const beside = ({ x, y, radius }: Circle, across: number, down: number, size: number): Circle => ({
  x: x + across * radius,
  y: y + down * radius,
  radius: size * radius,
});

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
        `<radialGradient id="cloth" r=".75"><stop offset=".3" stop-color="${PAINT.cream}"/><stop offset="1" stop-color="#f3d9ae"/></radialGradient>
        <pattern id="weave" width="100" height="100" patternUnits="userSpaceOnUse" patternTransform="scale(${rim / 13})rotate(45)">
          <path d="M0 0h50v100H0z" fill="#e0a860" opacity=".07"/><path d="M0 0h100v50H0z" fill="#e0a860" opacity=".07"/></pattern>`,
        rect(1, 0, 'fill="#7d4a28" stroke="#4f2c22" stroke-width="2"'),
        rect(1, lip, 'fill="url(#wood)" stroke="#4f2c22" stroke-width="2"'),
        rect(rim, lip, `fill="none" stroke="#fff3da" stroke-width="${rim * 0.9}" stroke-dasharray="0 ${rim * 0.9}"`),
        rect(rim, lip, 'fill="url(#cloth)"'),
        rect(rim, lip, 'fill="url(#weave)"'),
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

/** Painted rather than loaded, since a tray changes its size between two taps. `share` is its rim's part of its height. */
const trayArt = ({ inside, rim, edge }: Finish, share: number): Painting => ({
  id: `tray ${inside} ${rim} ${edge} ${share.toFixed(3)}`,
  paint(context, width, height) {
    const thick = height * share;
    const line = Math.max(1, thick * 0.28);
    const corner = thick * 4.4;
    const whole = { x: 0, y: 0, width, height };
    const top = { ...whole, height: height - thick * 0.45 };
    const well = inset(top, thick);
    fillRounded(context, whole, corner, edge);
    fillRounded(context, inset(top, line), corner - line, rim);
    fillRounded(context, well, corner - thick, inside);
    fillRounded(context, well, corner - thick, '#3b255222');
    fillRounded(context, { ...well, y: well.y + line * 1.4, height: well.height - line * 1.4 }, corner - thick, inside);
  },
});

/** A shallow tray with a rim `thick` pixels wide. */
export const tray = (key: string, area: Area, finish: Finish, thick: number): Sprite =>
  inArea(key, trayArt(finish, thick / area.height), area);
