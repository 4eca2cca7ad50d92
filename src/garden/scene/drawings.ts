import { STARTER_ART } from '../../art/garden-things';
import { hatSvg } from '../../art/hats';
import { PAINT, SHADES } from '../../art/palette';
import { dot, highlight, ring, shadow, shape, stroke, svg } from '../../art/svg';
import { HATS } from '../hats';

const { ink, white, gold } = PAINT;
const { red, blue, green } = SHADES;

export const STARTER_FRAMES = Object.fromEntries(
  Object.entries(STARTER_ART).flatMap(([id, { day, night }]): [string, string][] =>
    night
      ? [
          [`thing:${id}`, day],
          [`thing:${id}:night`, night],
        ]
      : [[`thing:${id}`, day]],
  ),
);

export const HAT_FRAMES = Object.fromEntries(HATS.map((hat) => [`hat:${hat}`, hatSvg(hat) ?? '']));

export const PROPS = {
  rays: svg(
    `<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50"><stop offset=".45" stop-color="#fff7c2"/><stop offset="1" stop-color="#ffe14d" stop-opacity="0"/></radialGradient>`,
    `<circle cx="50" cy="50" r="25" fill="none" stroke="url(#light)" stroke-width="50" stroke-linecap="butt" stroke-dasharray="8 5.09"/>`,
  ),
  shadow: svg(shadow(50, 40)),
  ripple: svg(
    `<ellipse cx="50" cy="50" rx="47" ry="11" fill="#c9f0ff" stroke="#fff" stroke-width="2.5" opacity=".8"/>`,
  ),
  'swim-ring': svg(
    shape('M8 44Q50 62 92 44C106 84-6 84 8 44Z', white, red.dark, 2.5),
    stroke('M26 57 23 66M50 60V68M74 57l3 9', red.main, 10),
  ),
  wagon: svg(
    shape('M8 34H92L86 66H14Z', blue.main, blue.dark),
    shape('M5 30H95V39H5Z', blue.light, blue.dark),
    ...[28, 72].map((x) => ring(x, 68, 12, gold, ink, 5) + dot(x, 68, 3, ink)),
  ),
  // The sticker is only a head.
  'unicorn-body': svg(
    shape('M82 48C102 40 102 72 92 82 92 66 86 64 80 60Z', '#e94a89', '#e94a89'),
    stroke('M42 70 40 92M74 70l3 22', '#c4c4c4', 9),
    stroke('M33 66 30 93M65 70V93', '#e0e0e0', 9),
    shape('M28 42H66C92 42 92 76 68 76H42C22 76 22 54 28 42Z', '#e0e0e0', 'none'),
    stroke('M28 95h4M38 94h4M63 95h4M75 94h4', '#ab7fe0', 6),
    dot(70, 57, 4, gold),
  ),
};

export const PARTICLES = {
  heart: svg(shape('M50 88C-14 44 26-4 50 30 74-4 114 44 50 88Z', '#ff6f9c', white, 6)),
  note: svg(stroke('M44 72V14Q54 34 76 32', PAINT.plum, 10), dot(31, 74, 18, PAINT.plum)),
  drop: svg(shape('M50 8C96 66 70 92 50 92S4 66 50 8Z', '#5dbbec', white, 6), highlight('M38 60Q36 72 44 77', 6)),
  flame: svg(
    shape('M52 4C60 30 84 44 80 68 76 100 22 100 20 68 20 46 46 34 52 4Z', '#ff8a2a', '#ffd83d', 5),
    shape('M50 48C72 72 62 88 50 88S28 72 50 48Z', '#fff3a0', 'none'),
  ),
  leaf: svg(shape('M12 88C4 30 50 8 90 12 92 60 60 94 12 88Z', '#8fd46a', green.dark, 5)),
};
