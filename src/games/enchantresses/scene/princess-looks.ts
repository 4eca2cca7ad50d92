import type { Shades } from '../../../art/palette';
import { stroke } from '../../../art/svg';
import { mirrored, type Skin } from './face-art';

/** What tells one princess from another, drawn in a box of 200 by 200. */
export interface Looks {
  readonly skin: Skin;
  /** Never a cauldron's colour, since a dress says nothing about whose cauldron is whose. */
  readonly dress: Shades;
  readonly behind: string;
  readonly inFront: string;
  /** Repeated on each panel of her screen, about (0, 0). */
  readonly motif: string;
}

const GOLD = 'fill="#ffc83d" stroke="#b97a12" stroke-width="1.8"';
const GINGER = 'fill="#e8722c" stroke="#a8441a" stroke-width="2"';
const COCOA = 'fill="#47282a" stroke="#261317" stroke-width="2"';
const FLAX = 'fill="#f9dc7c" stroke="#bd8f2e" stroke-width="2"';
const RAVEN = 'fill="#33304f" stroke="#18162b" stroke-width="2"';

const shine = (path: string, colour: string): string => stroke(path, colour, 2.6);

const beads = (points: string, radius: number, paint: string): string =>
  points
    .split(' ')
    .map((point) => `<circle transform="translate(${point})" r="${radius}" ${paint}/>`)
    .join('');

const MOON = `<path d="M3-9a9.5 9.5 0 1 0 6 14a8 8 0 0 1-6-14z" ${GOLD}/>`;
const FLOWER = `${beads('0,-5.5 5.2,-1.7 3.2,4.5 -3.2,4.5 -5.2,-1.7', 3.9, 'fill="#fff8e8"')}<circle r="3" fill="#ffc83d"/>`;
const SNOWFLAKE = `<path d="M0-9v18M-8-4.5l16 9M8-4.5l-16 9" stroke="#8f86c4" stroke-width="2.2"/><circle r="3.4" fill="#fff" stroke="#8f86c4" stroke-width="1.6"/>`;
const BUTTERFLY = `<path d="M0 0c-5-12-15-8-8 0c-5 7 4 11 8 2c4 9 13 5 8-2c7-8-3-12-8 0z" fill="#fff8e8"/><path d="M0-4v9" stroke="#9a4a1c" stroke-width="2"/>`;

const MOON_WITCH: Looks = {
  skin: { main: '#ffe0c7', dark: '#d99a78' },
  dress: { light: '#e6d6fd', main: '#9a62e0', dark: '#54298f' },
  motif: MOON,
  behind: `<path d="M66 56c-18 12-8 24-17 36s2 18-2 27c4 14 22 14 30 8h46c8 6 26 6 30-8c-4-9 7-15-2-27s1-24-17-36z" ${GINGER}/>
    ${mirrored(shine('M58 92q-4 8 0 15t0 13', '#ffa35c'))}`,
  inFront: `<path d="M64 84c-6-46 78-46 72 0c-6-4-10-11-12-19c-8 5-20 5-28-3c-4 8-13 8-20 6c-2 7-6 13-12 16z" ${GINGER}/>
    <g fill="#8a50d4" stroke="#54298f" stroke-width="2"><path d="M42 55c14-20 100-24 116-6c-20 13-92 17-116 6z"/>
    <path d="M70 47c8-16 16-38 36-43c14-3 26 5 33 18c-8-4-15-5-20-2c4 8 8 17 11 25c-16 8-44 9-60 2z"/></g>
    <path d="M74 39c16 6 38 5 53-2l3 8c-16 8-44 9-60 2z" ${GOLD}/>${shine('M86 30q7-15 16-20', '#c9a6f7')}
    <g transform="translate(141 29)scale(.75)">${MOON}</g>`,
};

const ROSE_QUEEN: Looks = {
  skin: { main: '#b9784f', dark: '#7c4629' },
  dress: { light: '#ffd9ee', main: '#f78ccb', dark: '#ad3a80' },
  motif: FLOWER,
  behind: `${mirrored(`<path d="M66 27c-8-9-21-5-23 3c-12 1-15 13-10 20c-6 9 1 20 10 20c4 9 18 9 23 2l14-30c0-9-6-15-14-15z" ${COCOA}/>
    ${shine('M43 46q1-8 9-9M46 59q-3-2-3-5', '#7d5050')}`)}<ellipse cx="100" cy="70" rx="39" ry="35" ${COCOA}/>`,
  inFront: `<path d="M65 80c-7-54 77-54 70 0c-4-13-22-13-35-24c-13 11-31 11-35 24z" ${COCOA}/>
    ${mirrored(`<g transform="translate(68 51)">${FLOWER}</g><circle cx="65" cy="95" r="4" ${GOLD}/>`)}
    <path d="M81 45l-5-26l14 11l10-19l10 19l14-11l-5 26q-19-5-38 0z" ${GOLD}/>
    ${beads('76,18 100,10 124,18', 4, 'fill="#fff8e8" stroke="#b97a12" stroke-width="1.6"')}
    <path d="M100 27l5 6l-5 6l-5-6z" fill="#f25cb4" stroke="#ad3a80" stroke-width="1.4"/>`,
};

const SNOW_MAIDEN: Looks = {
  skin: { main: '#ffe6d6', dark: '#dba288' },
  dress: { light: '#ffffff', main: '#dfdcf3', dark: '#7a70b0' },
  motif: SNOWFLAKE,
  behind: `<path d="M58 80c-16-18-10-38 2-42c2-14 14-19 24-18c5-6 12-10 16-16c4 6 11 10 16 16c10-1 22 4 24 18c12 4 18 24 2 42z" fill="#f4f2ff" stroke="#7a70b0" stroke-width="2"/>
    <path d="M61 72c-10-30 20-38 39-50c19 12 49 20 39 50z" fill="#b9afe8"/>
    ${mirrored(beads('55,64 56,52 63,43 69,32 80,27 91,21', 2.6, GOLD))}<g transform="translate(100 33)scale(.8)">${SNOWFLAKE.replace(/#8f86c4/g, '#fff')}</g>
    ${mirrored(`${beads('56,134 57,122 60,110 64,98', 8.5, FLAX)}<path d="M56 141l-11-4v12zl11-4v12z" fill="#b9afe8" stroke="#7a70b0" stroke-width="1.6"/>`)}`,
  inFront: `<path d="M64 86c-9-56 81-56 72 0c-4-14-26-14-36-29c-10 15-32 15-36 29z" ${FLAX}/>
    ${mirrored(shine('M72 66q6-10 18-13', '#fff6cf'))}`,
};

const BUTTERFLY_FAIRY: Looks = {
  skin: { main: '#f3c9a0', dark: '#c08a5c' },
  dress: { light: '#ffdfc0', main: '#fb9d5b', dark: '#a8501c' },
  motif: BUTTERFLY,
  behind: `<path d="M124 6c26 6 18 30 32 46s20 36 6 56c-8-12-22-10-26-28z" fill="#fff3e0" stroke="#f3c79c" stroke-width="1.6" opacity=".85"/>
    <path d="M60 74c0-48 80-48 80 0c0 14 6 24 3 33c-12 9-74 9-86 0c-3-9 3-19 3-33z" ${RAVEN}/>`,
  inFront: `<path d="M63 90c-10-64 84-64 74 0c-5-6-7-13-8-21q-9 2-17 0l-3-7l-2 7q-18 2-36 0c-1 8-3 15-8 21z" ${RAVEN}/>
    ${shine('M72 60q4-7 11-9', '#726e9e')}
    <path d="M84 42l40-38l5 47z" fill="#fb9d5b" stroke="#a8501c" stroke-width="2"/>${shine('M101 28l24 9M113 16l11 5', '#ffe6c9')}
    <path d="M82 38q27-2 50 10l-3 8q-23-12-49-10z" ${GOLD}/><circle cx="124" cy="6" r="4" ${GOLD}/>`,
};

export const LOOKS: readonly Looks[] = [MOON_WITCH, ROSE_QUEEN, SNOW_MAIDEN, BUTTERFLY_FAIRY];
