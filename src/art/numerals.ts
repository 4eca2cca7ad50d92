import { stroke } from './svg';

/** Pen strokes for 0 to 9 over the whole box: an SVG shown as an image cannot use the page's font. */
const DIGITS = [
  'M50 10C16 10 16 90 50 90S84 10 50 10Z',
  'M32 28 55 10V90',
  'M27 24C38 2 74 6 72 33 71 50 46 66 27 89H76',
  'M28 18C46 2 72 11 70 29 69 42 58 47 46 48 84 48 80 90 48 90Q36 90 26 83',
  'M63 90V10L20 69H80',
  'M71 11H34L30 48C52 36 74 46 74 66 74 92 42 95 27 83',
  'M69 15C42 0 25 24 25 56 25 80 35 90 51 90 82 90 82 43 52 43Q30 43 25 62',
  'M25 11H75L41 90',
  'M50 47C20 43 22 10 50 10S80 43 50 47C15 51 17 90 50 90S85 51 50 47Z',
  'M31 85C58 100 75 76 75 44 75 20 65 10 49 10 18 10 18 57 48 57Q70 57 75 38',
];

export function numeral(digit: number, colour: string, outline: string): string {
  const path = DIGITS[digit] ?? '';
  return stroke(path, outline, 31) + stroke(path, colour, 18);
}
