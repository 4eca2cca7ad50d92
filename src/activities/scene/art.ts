import { CAP_FACES, capSvg, facelessCap } from '../../art/cap';
import { HAND_SVG } from '../../art/hand';
import { PAINT } from '../../art/palette';
import { dot, gradient, ring, shape, stroke, svg, wideSvg } from '../../art/svg';
import { beadSvg } from '../../art/things';
import { range } from '../../core/lists';
import type { Colour } from '../../core/seats';
import type { Drawings } from '../../render/atlas';

export const HAND = 'hand';
export const BARK = '#7a4a22';

const box = (x: number, y: number, width: number, height: number, corner: number, paint: string) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" ${paint}/>`;

/** A thick card of 100 by `height`, with whatever is drawn on it. */
export const cardSvg = (face = '', height = 100, fill: string = PAINT.white): string =>
  wideSvg(
    100,
    height,
    box(3, 7, 94, height - 9, 16, `fill="#d9c08f" stroke="${BARK}" stroke-width="3"`),
    box(3, 2, 94, height - 10, 16, `fill="${fill}" stroke="${BARK}" stroke-width="3"`),
    face,
  );

/** A shallow wooden tray, `height` hundredths as high as it is wide. */
export const traySvg = (height: number, cloth: string = PAINT.lilac, rim = 3): string =>
  wideSvg(
    100,
    height,
    gradient('wood', '#e3b077', PAINT.wood),
    box(1, 1 + 0.7 * rim, 98, height - 2 - 0.7 * rim, 3 * rim, `fill="${BARK}"`),
    box(1, 1, 98, height - 2 - 0.7 * rim, 3 * rim, `fill="url(#wood)" stroke="${BARK}" stroke-width="${rim / 3}"`),
    box(
      1 + rim,
      1 + rim,
      98 - 2 * rim,
      height - 2 - 2.7 * rim,
      2.2 * rim,
      `fill="${cloth}" stroke="#a9713f" stroke-width="${rim / 4}"`,
    ),
  );

const WEAVE = [18, 34, 50, 66, 82].map((x) => `M${x} 15L${50 + (x - 50) * 0.86} 39`).join('') + 'M8 22H92M11 31H89';

const BASKET = wideSvg(
  100,
  44,
  gradient('wicker', '#f0c987', '#cf9450'),
  shape('M5 12H95L88 35Q86 41 79 41H21Q14 41 12 35Z', 'url(#wicker)', BARK, 2),
  `<g opacity=".45">${stroke(WEAVE, BARK, 1.3)}</g>`,
  box(2, 6, 96, 9, 4.5, `fill="#e3b077" stroke="${BARK}" stroke-width="2"`),
);

const DASHES = `fill="#fff" fill-opacity=".55" stroke="${PAINT.plum}" stroke-width="5" stroke-dasharray="11 11"`;

const TICK = svg(
  dot(50, 54, 44, '#0f5a30'),
  ring(50, 48, 43, '#1d7f45', '#0f5a30', 3),
  stroke('M29 50 44 64 71 34', PAINT.white, 12),
);

export const capArt = (colour: Colour) => ({
  [`cap:${colour}`]: capSvg(colour),
  [`cap:${colour}:glad`]: svg(facelessCap(colour), CAP_FACES.glad),
});

export const TEN_FRAME = wideSvg(
  100,
  42.4,
  box(2, 2, 96, 38.4, 3, `fill="#fff" stroke="${PAINT.ink}" stroke-width="1.4"`),
  stroke(
    `M2 21.2H98${range(1, 4)
      .map((n) => `M${2 + 19.2 * n} 2V40.4`)
      .join('')}`,
    PAINT.ink,
    0.6,
  ),
);

export const COMMON_ART: readonly Drawings[] = [
  [
    14,
    {
      place: svg(`<circle cx="50" cy="50" r="44" ${DASHES}/>`),
      'next-place': svg(ring(50, 50, 44, '#fff3b0', PAINT.plum, 6)),
      ring: svg(ring(50, 50, 45, 'none', PAINT.white, 10), ring(50, 50, 45, 'none', PAINT.plum, 5)),
      none: svg(),
      badge: svg(ring(50, 50, 45, PAINT.gold, PAINT.ink, 8)),
      'bead:red': beadSvg('red'),
      'bead:blue': beadSvg('blue'),
      [HAND]: HAND_SVG,
    },
  ],
  [22, { card: cardSvg(), gap: svg(box(5, 5, 90, 90, 16, DASHES)), tick: TICK }],
  [38, { basket: BASKET }],
];
