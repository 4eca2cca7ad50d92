import type { Colour } from '../core/seats';
import { PAINT, SHADES } from './palette';
import { bodyPaint, dot, gradient, highlight, ring, shadow, shape, stroke, svg } from './svg';
import { emblem } from './symbols';

export function cauldronSvg(colour: Colour): string {
  const shades = SHADES[colour];
  const { light, main, dark } = shades;
  return svg(
    bodyPaint(shades),
    shadow(93, 38),
    stroke('M29 82 25 92M71 82 75 92', dark, 10),
    ring(11, 50, 7, 'none', dark, 4),
    ring(89, 50, 7, 'none', dark, 4),
    shape('M22 33C0 56 13 90 50 90S100 56 78 33Z', 'url(#body)', dark),
    highlight('M22 51Q18 61 23 70'),
    shape('M12 29C12 11 88 11 88 29S12 47 12 29Z', main, dark),
    shape('M21 28C21 18 79 18 79 28S21 38 21 28Z', light, dark, 2),
    ring(39, 24, 5.5, light, dark, 2),
    ring(60, 16, 6.5, light, dark, 2),
    ring(46, 7, 3.8, light, dark, 2),
    dot(58, 14, 1.8, PAINT.white),
    emblem(colour, 50, 65, 36),
  );
}

export function houseSvg(colour: Colour): string {
  const shades = SHADES[colour];
  return svg(
    bodyPaint(shades),
    gradient('wall', PAINT.white, PAINT.sand),
    shadow(93, 44),
    shape('M68 34V13H79V44Z', PAINT.sand, shades.dark),
    shape('M18 52H82L84 87Q84 93 78 93H22Q16 93 16 87Z', 'url(#wall)', shades.dark),
    shape('M40 93V77A10 10 0 0 1 60 77V93Z', shades.main, shades.dark),
    dot(55, 82, 1.8, shades.dark),
    ring(28, 74, 5, PAINT.sky, shades.dark, 2.5),
    ring(72, 74, 5, PAINT.sky, shades.dark, 2.5),
    shape('M45 7Q50 2 55 7 72 32 94 51 99 60 88 60H12Q1 60 6 51 28 32 45 7Z', 'url(#body)', shades.dark),
    highlight('M45 18Q39 27 32 34', 3.5),
    emblem(colour, 50, 41, 30),
  );
}

/** A golden curl under a crown. */
const princeHair = (): string =>
  svg(
    gradient('hair', '#fff0ad', PAINT.gold),
    gradient('crown', '#fff0ad', '#ffb000'),
    shape(
      'M38 36C22 52 18 72 32 87 46 100 76 97 81 77 84 62 70 54 61 61 70 64 70 76 60 77 46 77 48 56 63 36Z',
      'url(#hair)',
      '#946200',
    ),
    stroke('M44 46C32 62 32 78 46 86 56 91 68 88 73 80M52 46Q41 60 43 71', '#c98a12', 2.2),
    shape('M28 39 22 12 38 23 50 7 62 23 78 12 72 39Z', 'url(#crown)', '#946200'),
    ...[22, 50, 78].map((x) => ring(x, x === 50 ? 7 : 12, 4, PAINT.white, '#946200', 2)),
    ring(50, 29, 4.5, PAINT.plum, PAINT.night, 1.5),
  );

/** A coarse dark tuft under a horseshoe. */
function horseHair(): string {
  const shoe = 'M36 8C24 46 76 46 64 8';
  return svg(
    gradient('hair', '#a9713f', '#6b4023'),
    shape(
      'M41 36C26 50 26 70 15 86L30 81 30 95 43 85 51 97 59 85 72 94 71 80 86 85C74 68 74 50 59 36Z',
      'url(#hair)',
      '#3d2212',
    ),
    stroke('M43 49Q35 64 35 78M51 50V84M58 49Q66 64 65 78', '#c9976a', 2.2),
    stroke(shoe, '#4b5563', 15),
    stroke(shoe, '#dde3ea', 9.5),
    `<g stroke-dasharray="0 12.5">${stroke(shoe, '#4b5563', 3.2)}</g>`,
  );
}

export const hairSvg = (hair: 'prince' | 'horse'): string => (hair === 'prince' ? princeHair() : horseHair());
