import { PAINT, SHADES } from './palette';
import { dot, highlight, ring, shape, stroke, svg } from './svg';

const { red, yellow, green, blue } = SHADES;
const { ink, white, gold, plum, cream } = PAINT;

const star = (x: number, y: number): string => shape(`M${x} ${y - 7}l2 5 5 2-5 2-2 5-2-5-5-2 5-2Z`, gold, gold, 2);
const bothSides = (left: string): string => `${left}<g transform="matrix(-1 0 0 1 100 0)">${left}</g>`;

/** Each stands on a head whose top is at (50, 80), in a box of 100. */
const DRAWINGS: Readonly<Record<string, readonly string[]>> = {
  straw: [
    shape('M4 78C4 60 96 60 96 78 96 96 4 96 4 78Z', '#f7d774', yellow.dark),
    shape('M26 74C22 26 78 26 74 74Q50 84 26 74Z', '#fde9a2', yellow.dark),
    shape('M26 62Q50 72 74 62V74Q50 84 26 74Z', red.main, red.dark),
    ring(68, 64, 10, white, '#e58bb4'),
    dot(68, 64, 4.5, gold),
  ],
  bunny: [
    bothSides(
      shape('M32 78C6 44 14 2 28 4 44 6 50 48 45 76Z', white, '#a583d6') +
        shape('M36 64C22 42 24 18 29 18 36 20 41 46 36 64Z', '#ffc2dc', 'none'),
    ),
    shape('M20 90C24 60 76 60 80 90Q50 80 20 90Z', '#ff8fb8', '#b83f70'),
  ],
  pirate: [
    shape('M3 70Q20 68 26 48C36 22 64 22 74 48Q80 68 97 70 90 94 50 86 10 94 3 70Z', ink, gold, 4),
    stroke('M37 62 63 76M63 62 37 76', white, 4),
    dot(50, 52, 10, white),
    bothSides(dot(46, 52, 2.6, ink)),
  ],
  wizard: [
    shape('M4 80C4 64 96 64 96 80 96 96 4 96 4 80Z', plum, ink),
    shape('M26 76C36 50 36 16 58 6Q74 2 84 20 70 16 64 24 64 50 74 76 50 86 26 76Z', '#8a5bd0', ink),
    star(46, 62),
    star(53, 34),
    ring(85, 23, 6, gold, yellow.dark),
  ],
  propeller: [
    stroke('M50 44V24', ink, 4),
    bothSides(shape('M50 22C30 6 8 16 12 24S36 30 50 22Z', green.main, green.dark)),
    ring(50, 22, 5, gold, yellow.dark),
    shape('M16 84C14 28 86 28 84 84Z', blue.main, blue.dark),
    shape('M36 84Q34 52 50 42 66 52 64 84Z', yellow.main, blue.dark),
    shape('M14 82Q50 72 86 82 92 92 80 92 50 86 20 92 8 92 14 82Z', red.main, red.dark),
  ],
  ushanka: [
    shape('M20 70C16 20 84 20 80 70Z', red.main, red.dark),
    bothSides(shape('M24 62C4 56 0 94 11 96S30 84 24 62Z', '#f4e2bd', '#8a6238')),
    shape('M22 58Q50 48 78 58 86 72 78 86 50 80 22 86 14 72 22 58Z', cream, '#8a6238'),
    stroke('M34 64l2 8M50 62v8M66 64l-2 8', '#d9bd8c', 3),
    ring(50, 27, 9, white, '#8a6238'),
  ],
  chef: [
    shape('M28 66C0 60 6 22 30 26 36 2 64 2 70 26 94 22 100 60 72 66Z', white, '#7f8cb0'),
    stroke('M40 62 37 44M60 62l3-18', '#c9d2e8', 3),
    shape('M27 66H73V88Q50 82 27 88Z', blue.light, '#7f8cb0'),
  ],
  kokoshnik: [
    shape('M18 90C-8 46 30 30 50 8 70 30 108 46 82 90Q50 66 18 90Z', red.main, red.dark),
    stroke('M21 76C10 50 36 40 50 22 64 40 90 50 79 76', gold, 4),
    ring(50, 52, 9, blue.light, gold, 4),
    bothSides(dot(32, 62, 4, white) + dot(22, 87, 5, white) + dot(33, 82, 5, white) + dot(44, 79, 5, white)),
  ],
  viking: [
    bothSides(shape('M26 72C2 68 0 38 12 18 14 42 22 50 34 54Z', cream, '#8a6238')),
    shape('M20 80C18 26 82 26 80 80Z', '#b8c4d6', '#56627a'),
    highlight('M32 58Q35 48 43 46'),
    shape('M17 74Q50 66 83 74V89Q50 81 17 89Z', gold, yellow.dark),
    bothSides(dot(28, 79, 2.5, yellow.dark) + dot(43, 77, 2.5, yellow.dark)),
  ],
  top: [
    shape('M8 78C8 66 92 66 92 78 92 96 8 96 8 78Z', ink, '#1d1230'),
    shape('M29 76 23 18Q50 6 77 18L71 76Q50 84 29 76Z', '#54397a', '#1d1230'),
    shape('M27 58Q50 66 73 58L71 76Q50 84 29 76Z', gold, yellow.dark),
    highlight('M33 25 35 50'),
  ],
};

/** Undefined for a hat that only a later version has. */
export function hatSvg(id: string | undefined): string | undefined {
  const parts = DRAWINGS[id ?? ''];
  return parts && svg(...parts);
}
