import { PAINT } from '../../../art/palette';
import { stroke } from '../../../art/svg';

export type Mood = 'calm' | 'glad' | 'surprised' | 'caught';

const INK = PAINT.ink;
const LIPS = '#a3304f';

/** Draws the left half of a figure that stands on x = 100, and mirrors it. */
export const mirrored = (half: string): string => `${half}<g transform="matrix(-1 0 0 1 200 0)">${half}</g>`;

const eyes = (height: number, glance: number): string =>
  [86, 114]
    .map(
      (x) => `<ellipse cx="${x}" cy="82" rx="6.6" ry="${height}" fill="#fff"/>
        <ellipse cx="${x + glance}" cy="82.4" rx="5" ry="6.2" fill="${INK}"/>
        <circle cx="${x + glance + 1.7}" cy="79.8" r="2" fill="#fff"/>`,
    )
    .join('');

const cheeks = (opacity: number): string =>
  mirrored(`<ellipse cx="77" cy="93" rx="7" ry="4.6" fill="#ff6f8a" opacity="${opacity}"/>`);

const FEATURES: Record<Mood, string> = {
  calm: `${cheeks(0.4)}${eyes(7.2, 0)}${mirrored(stroke('M77.5 77.5l2.5 1q5-6.5 11.5-1.5', INK, 1.8))}
    ${stroke('M93 96q7 7 14 0', LIPS, 2.6)}`,
  glad: `${cheeks(0.5)}${mirrored(stroke('M79 84q7-10 14 0', INK, 3.2))}
    <path d="M90 93h20q-1 13-10 13t-10-13z" fill="${LIPS}"/><path d="M94.5 103.5q5.5-6 11 0q-5.5 4.5-11 0z" fill="#ff8fa3"/>
    <path d="M92.5 93.5h15l-1 3h-13z" fill="#fff"/>`,
  surprised: `${cheeks(0.3)}${eyes(9.2, 0)}${mirrored(stroke('M80 69.5q6-4 12-1', INK, 1.8))}
    <ellipse cx="100" cy="100" rx="5" ry="6.4" fill="${LIPS}"/>`,
  caught: `${cheeks(0.85)}${eyes(6.8, -2)}${mirrored(stroke('M79 74q7 0 12-4', INK, 1.8))}
    ${stroke('M92 99q3-3 5.5 0t5.5 0t6-2', LIPS, 2.4)}
    <path d="M130 62q8 11 0 13q-8-2 0-13z" fill="#bfe6fb" stroke="#5aa7d6" stroke-width="1.4"/>`,
};

export interface Skin {
  readonly main: string;
  readonly dark: string;
}

/** A round head about (100, 80), without hair. */
export const headArt = ({ main, dark }: Skin): string =>
  `<g fill="${main}" stroke="${dark}" stroke-width="2">${mirrored('<circle cx="66" cy="85" r="6"/>')}
    <path d="M66 78c0-42 68-42 68 0c0 24-15 33-34 33s-34-9-34-33z"/></g>${stroke('M98 90q2 2 4 0', dark, 1.6)}`;

export const featuresArt = (mood: Mood): string => FEATURES[mood];
