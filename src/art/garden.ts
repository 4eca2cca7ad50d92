import { PAINT, SHADES } from './palette';
import { dot, highlight, ring, shape, stroke, svg } from './svg';

const TIMBER = '#7a4a22';
const { red } = SHADES;

const window = (x: number, y: number, glass: string): string =>
  ring(x, y, 7.5, glass, TIMBER, 2) + stroke(`M${x - 7} ${y}h14M${x} ${y - 7}v14`, TIMBER, 1.4);

export const houseSvg = (glass: string = PAINT.sky): string =>
  svg(
    shape('M66 14H77V38H66Z', '#d98c5f', TIMBER, 2),
    shape('M64 10H79V16H64Z', PAINT.sand, TIMBER, 2),
    shape('M17 50 50 20 83 50 81 92Q50 96 19 92Z', '#ffe9b8', TIMBER, 2),
    stroke('M22 62H78M22 73H78M22 84H78', '#f0cf8e', 1.6),
    shape('M6 54Q26 34 46 9 50 5 54 9 74 34 94 54 92 62 84 58L50 24 16 58Q8 62 6 54Z', red.main, red.dark, 2),
    highlight('M20 44 44 17', 2.4),
    window(50, 45, glass),
    window(68, 72, glass),
    shape('M29 93V72A10 10 0 0 1 49 72V94Z', '#a77be0', PAINT.plum, 2),
    dot(44, 80, 1.8, PAINT.gold),
    shape('M58 81H78L76 87H60Z', PAINT.wood, TIMBER, 1.6),
    ...[62, 68, 74].map((x) => ring(x, 80, 2.6, '#ff8fb8', PAINT.white, 1)),
  );

export const PRESENT = svg(
  shape('M50 32C30 0 8 16 24 30ZM50 32C70 0 92 16 76 30Z', PAINT.gold, '#946200'),
  shape('M17 46H83L80 90Q50 96 20 90Z', '#ff7fae', '#a82e62'),
  ...[dot(29, 64, 4, PAINT.white), dot(33, 81, 4, PAINT.white), dot(70, 62, 4, PAINT.white)],
  dot(68, 80, 4, PAINT.white),
  shape('M11 32H89V50H11Z', '#ff9cc1', '#a82e62'),
  shape('M43 32H57V93H43Z', PAINT.gold, '#946200'),
  highlight('M18 39H34', 3),
);
