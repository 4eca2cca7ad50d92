import { PAINT } from './palette';
import { dot, gradient, highlight, placed, ring, shadow, shape, stroke, svg } from './svg';
import { symbol } from './symbols';

export type Mood = 'idle' | 'talk' | 'cheer' | 'think';

const BARK = '#6b3f1d';
const FEATHER = '#b9793f';
const BEAK = '#ffa726';

const WINGS = {
  folded: 'M23 58C10 64 11 80 20 87 28 80 30 66 23 58Z',
  waving: 'M24 62C17 62 9 58 3 53 1 68 9 79 23 79Z',
  raised: 'M24 60C16 55 10 46 7 36-2 52 5 72 23 76Z',
  atChin: 'M18 72C22 86 38 82 45 70 36 72 26 66 18 72Z',
};

const wing = (pose: keyof typeof WINGS): string => shape(WINGS[pose], '#9a5f2e', BARK, 2.2);
const mirrored = (drawing: string): string => `<g transform="matrix(-1 0 0 1 100 0)">${drawing}</g>`;

const eyes = (dx: number, dy: number): string =>
  [37, 63]
    .map(
      (x) =>
        dot(x + dx, 53 + dy, 7.2, PAINT.ink) +
        dot(x + dx - 2.3, 50.4 + dy, 2.6, PAINT.white) +
        dot(x + dx + 2.6, 55.6 + dy, 1.1, PAINT.white),
    )
    .join('');

const SHUT_BEAK = shape('M45.5 60Q50 56.5 54.5 60L50 67Z', BEAK, BARK, 1.6);
const OPEN_BEAK =
  shape('M45.5 61C45 73 55 73 54.5 61Z', '#c2384a', BARK, 1.6) +
  shape('M44.5 60Q50 55 55.5 60L50 64Z', BEAK, BARK, 1.6);

const POSES: Record<Mood, string> = {
  idle: eyes(0, 0) + SHUT_BEAK + wing('folded') + mirrored(wing('folded')),
  talk: eyes(0, 0) + OPEN_BEAK + wing('folded') + mirrored(wing('waving')),
  cheer:
    stroke('M30 55Q37 45 44 55M56 55Q63 45 70 55', PAINT.ink, 3.4) +
    OPEN_BEAK +
    wing('raised') +
    mirrored(wing('raised')),
  think: eyes(2.5, -2.5) + SHUT_BEAK + wing('atChin') + mirrored(wing('folded')),
};

/** The guide: a little owl in a wizard's cap. */
export const guideSvg = (mood: Mood): string =>
  svg(
    gradient('coat', '#dca568', FEATHER),
    gradient('hat', '#9a6fd0', PAINT.plum),
    shadow(94, 30),
    shape('M50 29C74 29 82 44 82 63 82 84 69 94 50 94S18 84 18 63C18 44 26 29 50 29Z', 'url(#coat)', BARK, 2.4),
    shape('M31 82C31 63 69 63 69 82 62 95 38 95 31 82Z', PAINT.sand, 'none'),
    stroke('M39 78q3 4 6 0M55 78q3 4 6 0M47 84q3 4 6 0', FEATHER, 1.8),
    dot(37, 53, 14.5, PAINT.cream),
    dot(63, 53, 14.5, PAINT.cream),
    dot(28, 63, 3.8, '#ffab9e'),
    dot(72, 63, 3.8, '#ffab9e'),
    shape('M34 96c0-7 12-7 12 0ZM54 96c0-7 12-7 12 0Z', BEAK, BARK, 1.6),
    shape('M15 35C24 23 76 23 85 35 76 42 24 42 15 35Z', PAINT.plum, PAINT.night, 2.2),
    shape(
      'M30 32C36 16 45 3 58 3 67 3 73 8 76 14 71 12 66 11 63 13Q65 23 70 32 50 38 30 32Z',
      'url(#hat)',
      PAINT.night,
      2.2,
    ),
    highlight('M41 18Q45 11 51 8', 2.2),
    placed(51, 23, 16, symbol('yellow', PAINT.gold)),
    ring(77, 16, 3.6, PAINT.gold, '#946200', 1.5),
    POSES[mood],
  );
