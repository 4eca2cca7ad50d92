import { PAINT, type Shades } from '../art/palette';
import { svg } from '../art/svg';
import type { Disc, Sprite } from './sprite';

const GLOW = svg(
  `<radialGradient id="g"><stop offset=".6" stop-color="#fff3b0" stop-opacity="0"/><stop offset=".66" stop-color="#ffe14d"/>` +
    `<stop offset="1" stop-color="#ffe14d" stop-opacity="0"/></radialGradient><circle cx="50" cy="50" r="50" fill="url(#g)"/>` +
    `<g fill="none"><circle cx="50" cy="50" r="33" stroke="${PAINT.plum}" stroke-width="7"/>` +
    `<circle cx="50" cy="50" r="33" stroke="#ffe14d" stroke-width="3.6"/></g>`,
);

/** A shining ring on the edge of a disc. Its dark rim shows on any colour. */
export const glow = (key: string, { x, y, radius }: Disc): Sprite => ({ key, art: GLOW, x, y, width: radius * 3 });

const frame = ({ light, main, dark }: Shades) =>
  svg(
    `<circle cx="50" cy="53" r="46" fill="${PAINT.ink}" opacity=".22"/>` +
      `<circle cx="50" cy="49" r="45" fill="${main}" stroke="${dark}" stroke-width="3"/>` +
      `<circle cx="50" cy="49" r="38" fill="${light}" stroke="#fff" stroke-width="3"/>`,
  );

/** A round portrait, with the colour's symbol if one is given. The group's parts are `<key>:frame`, `:face` and `:symbol`. */
export function avatarBadge(key: string, { x, y, radius }: Disc, url: string, shades: Shades, symbol?: string): Sprite {
  const corner = radius * 0.68;
  const parts: Sprite[] = [
    { key: `${key}:frame`, art: frame(shades), x: 0, y: 0, width: radius * 2 },
    { key: `${key}:face`, art: url, x: 0, y: -radius * 0.03, width: radius * 1.3 },
    ...(symbol ? [{ key: `${key}:symbol`, art: symbol, x: corner, y: corner, width: radius * 0.7 }] : []),
  ];
  return { key, x, y, parts };
}
