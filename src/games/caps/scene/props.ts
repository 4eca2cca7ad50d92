import { PAINT, type Shades } from '../../../art/palette';
import { dot, gradient, highlight, ring, shape, stroke, svg } from '../../../art/svg';
import { range } from '../../../core/lists';

const BARK = '#7a4a22';

/** Points to the right. */
const ARROW_PATH = 'M12 36H48V14L89 50 48 86V64H12Z';

export const startArrowSvg = ({ main, dark }: Shades): string =>
  svg(shape(ARROW_PATH, PAINT.white, PAINT.white, 19), shape(ARROW_PATH, main, dark, 6));

export const LIT_ARROW = svg(
  shape('M26 14 86 50 26 86 38 50Z', PAINT.plum, '#ffe14d', 22),
  shape('M26 14 86 50 26 86 38 50Z', PAINT.plum, PAINT.plum, 6),
);

export const FENCE = svg(
  stroke('M5 62H95M5 80H95', BARK, 10),
  stroke('M5 62H95M5 80H95', '#e9b872', 5),
  ...[5, 22, 64, 81].map((x) => shape(`M${x} 94V48L${x + 7} 38 ${x + 14} 48V94Z`, '#f7d9a0', BARK)),
);

export const PADLOCK = svg(
  gradient('brass', '#fff0ad', PAINT.gold),
  stroke('M32 48V32A18 18 0 0 1 68 32V48', '#6d6280', 12),
  shape('M28 44H72Q84 44 84 56V80Q84 92 72 92H28Q16 92 16 80V56Q16 44 28 44Z', 'url(#brass)', '#946200', 5),
  dot(50, 63, 7, PAINT.ink),
  stroke('M50 63V78', PAINT.ink, 6),
);

export const BALLOON = svg(
  stroke('M50 70Q42 82 50 88T50 100', PAINT.plum, 3),
  shape('M50 70C6 50 18 3 50 3S94 50 50 70L56 76H44Z', '#c9a2f7', PAINT.plum),
  highlight('M34 30Q35 17 46 14', 5),
);

export const MOON = svg(shape('M62 10A41 41 0 1 0 90 66 34 34 0 0 1 62 10Z', '#fff0ad', '#946200', 5));

/** Marks the circle that the count starts from. */
export const DASHED_RING = svg(
  ring(50, 50, 45, 'none', PAINT.white, 9),
  `<circle cx="50" cy="50" r="45" fill="none" stroke="${PAINT.plum}" stroke-width="5" stroke-dasharray="8 9.67"/>`,
);

export const SPOTLIGHT = svg(`<g opacity=".75">${dot(50, 50, 44, '#ffe14d')}</g>`);

export const VEIL = svg(`<g opacity=".6">${dot(50, 50, 50, '#cfc8d8')}</g>`);

export const HALO = svg(
  `<radialGradient id="halo"><stop offset=".8" stop-color="#fffbe0"/><stop offset="1" stop-color="#fffbe0" stop-opacity="0"/></radialGradient>`,
  dot(50, 50, 50, 'url(#halo)'),
);

/** Lies behind the yard of the player on turn. */
export const SUNBURST = svg(
  shape(
    `M${range(0, 39)
      .map((point) => {
        const [angle, reach] = [(point * Math.PI) / 20, point % 2 === 0 ? 48.5 : 42];
        return `${(50 + reach * Math.cos(angle)).toFixed(1)} ${(50 + reach * Math.sin(angle)).toFixed(1)}`;
      })
      .join(' ')}Z`,
    '#ffb81f',
    '#946200',
    1.2,
  ),
  dot(50, 50, 41, '#fffbe0'),
);

export const dishSvg = ({ light, main, dark }: Shades): string =>
  svg(
    `<circle cx="50" cy="52.5" r="47" fill="${PAINT.night}" opacity=".2"/>`,
    ring(50, 49, 46, main, dark, 2),
    ring(50, 49, 39.5, light, dark, 1.2),
    highlight('M11 32A43 43 0 0 1 33 9.5', 2.5),
  );

export const plaqueSvg = ({ dark }: Shades): string =>
  svg(`<rect x="4" y="18" width="92" height="64" rx="30" fill="#fff" stroke="${dark}" stroke-width="6"/>`);

export const TALLY = svg(ring(50, 50, 45, PAINT.ink, PAINT.white, 9));
