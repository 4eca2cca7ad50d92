import { PAINT } from '../../art/palette';
import { BUSH, DAISY, flower, GRASS, LILY_PAD, PINK, RIPPLE } from '../../art/plants';
import { dot, placed, shape, stroke, wideSvg } from '../../art/svg';
import type { Box, Point } from '../../core/geometry';
import { at, range } from '../../core/lists';
import { unitOf } from '../layout';
import { GROUND, POND } from '../things';

const FLOWERS = [DAISY, GRASS, PINK, GRASS, flower('#dcc6fa', '#a583d6'), GRASS];
const REEDS =
  stroke('M50 96Q46 56 34 26M52 96Q54 50 60 14M56 96Q66 70 82 52M46 96Q36 76 18 66', '#4f9e4c', 5) +
  stroke('M38 36 32 20M58 28l3-20', '#9a6335', 11);

/** Evenly scattered, and the same each time. */
const scatter = (count: number): Point[] =>
  range(1, count).map((n) => ({ x: ((n * 0.754877) % 1) * 100, y: ((n * 0.56984) % 1) * 100 }));

const fade = (id: string, top: string, bottom: string): string =>
  `<linearGradient id="${id}" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`;

const pond = (margin: number, lower: number, fill: string): string =>
  `<ellipse cx="${POND.x}" cy="${POND.y + lower}" rx="${POND.across + margin}" ry="${POND.down + margin}" fill="${fill}"/>`;

/** Land and water are drawn in hundredths and stretched to the box. Plants keep their shape. */
const stretched = ({ width, height }: Box, ...parts: string[]): string =>
  `<g transform="scale(${width / 100} ${height / 100})">${parts.join('')}</g>`;

export function landscapeSvg(box: Box): string {
  const put = (x: number, y: number, size: number, drawing: string) =>
    placed((x * box.width) / 100, (y * box.height) / 100, size * unitOf(box), drawing);
  const isOnGrass = ({ x, y }: Point) =>
    y > GROUND + 4 && Math.hypot((x - POND.x) / (POND.across + 4), (y - POND.y) / (POND.down + 4)) > 1;
  const fence = range(0, 6).map((n) =>
    put(38 + n * 3.2, 38.6 + n * 0.12, 5, shape('M36 96V22L50 4 64 22V96Z', PAINT.cream, '#c9a877', 5)),
  );
  return wideSvg(
    box.width,
    box.height,
    fade('sky', '#8fd3fa', '#eefaff') + fade('grass', '#c9ec9c', '#8ecf6b') + fade('water', '#9fe0f7', '#5dbbec'),
    stretched(
      box,
      shape('M0 0H100V42H0Z', 'url(#sky)', 'none'),
      shape('M0 34Q10 22 22 31T46 30 72 29 100 27V50H0Z', '#c5e4e6', 'none'),
      shape('M0 33Q16 30 34 37 56 28 76 35 90 31 100 33V50H0Z', '#a8dc9c', 'none'),
      shape('M0 39Q24 35 50 40T100 38V100H0Z', 'url(#grass)', 'none'),
      `<g opacity=".3">${shape('M0 58Q30 50 56 57T100 54V62Q74 66 52 63T0 68Z', '#eaf9c8', 'none')}</g>`,
      shape('M13 48C2 68 30 72 20 84 16 90 18 96 20 100H42C30 90 44 80 32 71 22 64 14 62 15 48Z', '#f1dfae', 'none'),
      pond(2.2, 0.7, '#79bd5c'),
      pond(1.6, 0, '#f1dfae'),
      pond(0, 0, '#4aa6d8'),
      pond(-0.5, 0.5, 'url(#water)'),
    ),
    stroke(`M${box.width * 0.37} ${box.height * 0.39}l${box.width * 0.212} ${box.height * 0.008}`, '#e0c698', 4),
    ...fence,
    ...[put(34, 38.5, 8, BUSH), put(61, 39.5, 7, BUSH), put(2, 39, 9, BUSH), put(75, 40, 6, BUSH)],
    ...scatter(110)
      .filter(isOnGrass)
      .map(({ x, y }, index) => put(x, y, 1.2 + y / 45, at(FLOWERS, index % FLOWERS.length))),
    ...[put(68, 71, 4, RIPPLE), put(84, 84, 5, RIPPLE), put(60, 84, 4, RIPPLE)],
    put(68, 87, 6, LILY_PAD + placed(44, 44, 58, PINK)),
    put(80, 70, 4.5, LILY_PAD),
    ...[put(93, 70, 10, REEDS), put(52, 82, 9, REEDS)],
  );
}

/** Lies over the landscape and under the things. */
export function nightSvg(box: Box): string {
  const lights = scatter(90).flatMap(({ x, y }, index) => {
    const [left, top, size] = [(x * box.width) / 100, (y * box.height) / 100, unitOf(box) * (0.2 + (index % 3) / 9)];
    if (y < 28) return dot(left, top, size, PAINT.cream);
    const firefly = `<g opacity=".25">${dot(left, top, size * 4, '#fff08a')}</g>${dot(left, top, size, '#fff08a')}`;
    return index % 4 === 0 ? firefly : [];
  });
  const dusk = stretched(box, shape('M0 0H100V100H0Z', 'url(#dusk)', 'none'));
  return wideSvg(box.width, box.height, fade('dusk', 'rgba(24,18,92,.96)', 'rgba(6,52,132,.6)'), dusk, ...lights);
}
