import { signSvg } from '../../../art/counters';
import { PAINT, SHADES } from '../../../art/palette';
import { dot, gradient, highlight, placed, ring, shape, stroke, svg, unwrapped } from '../../../art/svg';
import { symbol } from '../../../art/symbols';
import { range } from '../../../core/lists';
import { COLOURS, type Colour } from '../../../core/seats';
import type { Shelf } from '../shelves';

const light = (colour: string, solid: number): string =>
  `<radialGradient id="light"><stop offset="${solid}" stop-color="${colour}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>`;

const RAYS = 15;

const rays = (count: number, spread: number): string =>
  range(1, count)
    .map((n) => `<path d="M50 50l${-spread}-50h${2 * spread}z" transform="rotate(${(360 * n) / count} 50 50)"/>`)
    .join('');

const burst = (ray: string): string =>
  svg(
    light('#ffeb9c', 0.66),
    `<radialGradient id="rays" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50"><stop offset=".72" stop-color="${ray}"/><stop offset="1" stop-color="${ray}" stop-opacity="0"/></radialGradient>`,
    `<g fill="url(#rays)">${rays(RAYS, 6.4)}</g>`,
    dot(50, 50, 41, 'url(#light)'),
  );

/** Behind whoever must act. */
export const SUNBURST = burst(PAINT.gold);

/** Behind a cauldron or the die: deeper, so that it shows on the pale cloth. */
export const SHINE = burst('#ff9416');

/** The prince rides out of it. */
export const MIST = svg(light('#7b3fd0', 0.66), `<g opacity=".88">${dot(50, 50, 50, 'url(#light)')}</g>`);

const flame = (x: number, size: number): string =>
  placed(
    x,
    90 - size / 2,
    size,
    shape('M50 2C56 26 84 42 84 68 84 108 16 108 16 68 16 54 26 46 30 34 38 44 48 30 50 2Z', '#ff9a2e', '#d9581a', 6) +
      shape('M51 48C70 70 68 92 50 92S32 72 51 48Z', '#ffe98a', 'none'),
  );

export const FIRE = svg(
  flame(24, 23),
  flame(76, 23),
  flame(38, 18),
  flame(62, 18),
  stroke('M20 90 78 95M80 90 22 95', '#6d4020', 7),
  stroke('M20 90 78 95M80 90 22 95', PAINT.wood, 3.5),
  flame(50, 15),
);

/** A brew changes colour with each token, by their number alone: their colours are a secret. */
export const BREWS = ['#f7b6e8', '#b9f06a', '#8fe8e0', '#ffb066', '#c9a2f7'].map((brew) =>
  svg(
    shape('M21 28C21 18 79 18 79 28S21 38 21 28Z', brew, PAINT.ink, 2),
    ring(39, 24, 5.5, brew, PAINT.ink, 2),
    ring(60, 16, 6.5, brew, PAINT.ink, 2),
    ring(46, 7, 3.8, brew, PAINT.ink, 2),
    dot(58, 14, 1.8, PAINT.white),
  ),
);

export const DIE_SHADOW = svg(light(PAINT.ink, 0.3), `<g opacity=".28">${dot(50, 50, 50, 'url(#light)')}</g>`);

/** Points down at the cauldron that waits for a token. */
export const TOKEN_WANTED = svg(
  `<g stroke-dasharray="11 11">${ring(50, 50, 45, '#fffdf5', PAINT.plum, 6)}</g>`,
  stroke('M50 28V70M32 54 50 72 68 54', PAINT.plum, 11),
);

/** A wrong token, turned over: it crosses one dot out, as on a ten-frame. The youngest know no minus sign. */
export const SPOILER = svg(
  gradient('body', '#9a6fd0', PAINT.plum),
  ring(50, 50, 47, 'url(#body)', PAINT.night),
  highlight('M17 30Q24 17 38 12'),
  ring(50, 50, 21, PAINT.cream, PAINT.night),
  stroke('M27 27 73 73M73 27 27 73', PAINT.white, 13),
  stroke('M27 27 73 73M73 27 27 73', PAINT.night, 7),
);

/** «Charming!» */
export const SHOUT = svg(
  shape(
    'M50 5l11 14 18-6 1 19 16 9-12 14 6 18-19 1-8 14-14-9-30 17 6-27-20-6 11-15-7-18 19-1 5-18z',
    PAINT.white,
    PAINT.ink,
    4,
  ),
  stroke('M52 29V52M52 67v.1', '#d6338a', 12),
);

export const STAR_DUST = svg(shape('M50 6Q57 43 94 50 57 57 50 94 43 57 6 50 43 43 50 6Z', '#fff3b8', '#f0a400', 8));

/** A lock of hair, wrapped so that nobody can tell whose it is. */
export const WRAPPED_LOCK = svg(
  gradient('body', PAINT.white, '#f3b9e6'),
  ring(50, 50, 45, 'url(#body)', '#ad3a80', 4),
  stroke('M37 39C37 20 65 20 65 38 65 49 51 48 51 59M51 75v.1', '#ad3a80', 10),
);

/** A cauldron whose colour is still a secret. */
export const SECRET_POT = svg(
  stroke('M29 82 25 92M71 82 75 92', '#bfaedb', 10),
  shape('M22 33C0 56 13 90 50 90S100 56 78 33ZM12 29C12 11 88 11 88 29S12 47 12 29Z', '#bfaedb', '#bfaedb'),
  shape('M23 28C23 20 77 20 77 28S23 36 23 28Z', PAINT.lilac, 'none'),
  stroke('M40 56C40 43 61 43 61 55 61 63 50 62 50 69M50 80v.1', PAINT.white, 7),
);

export const PLATE = svg(dot(50, 52, 48, '#d9bd8a'), ring(50, 49, 47, '#fffdf5', '#c79a55', 2.5));

/** The cauldron's symbol with a tick, or the other three with a cross. */
export function shelfSignSvg(shelf: Shelf, colour: Colour): string {
  const isRight = shelf === 'right';
  const shown = isRight
    ? placed(44, 46, 54, symbol(colour, SHADES[colour].main))
    : COLOURS.filter((other) => other !== colour)
        .map((other, n) => placed([29, 59, 38][n] ?? 0, [36, 31, 65][n] ?? 0, 30, symbol(other, SHADES[other].main, 8)))
        .join('');
  return svg(
    ring(48, 49, 45, PAINT.white, isRight ? SHADES[colour].dark : '#6f6582', 5),
    shown,
    placed(76, 76, 48, unwrapped(signSvg(shelf))),
  );
}
