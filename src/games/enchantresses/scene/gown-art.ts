import { PAINT, type Shades } from '../../../art/palette';
import { flipped, mirrored, ring, stroke, wideSvg } from '../../../art/svg';

export type Mood = 'calm' | 'glad' | 'surprised' | 'caught';
/** `casting` is calm with her wand raised: it is her turn. */
export type Pose = Mood | 'casting';

/** Drawn in a box of 200 by 200. */
interface Gown {
  /** Never a cauldron's colour, since a dress says nothing about whose cauldron is whose. */
  readonly dress: Shades;
  /** Repeated on each panel of her screen, about (0, 0). */
  readonly motif: string;
}

const GOLD = 'fill="#ffc83d" stroke="#b97a12" stroke-width="1.8"';
const PETALS = ['0,-5.5', '5.2,-1.7', '3.2,4.5', '-3.2,4.5', '-5.2,-1.7'];

export const GOWNS: readonly Gown[] = [
  {
    dress: { light: '#e6d6fd', main: '#9a62e0', dark: '#54298f' },
    motif: `<path d="M3-9a9.5 9.5 0 1 0 6 14a8 8 0 0 1-6-14z" ${GOLD}/>`,
  },
  {
    dress: { light: '#ffd9ee', main: '#f78ccb', dark: '#ad3a80' },
    motif: `${PETALS.map((petal) => `<circle transform="translate(${petal})" r="3.9" fill="#fff8e8"/>`).join('')}<circle r="3" fill="#ffc83d"/>`,
  },
  {
    dress: { light: '#ffffff', main: '#dfdcf3', dark: '#7a70b0' },
    motif: stroke('M0-9v18M-8-4.5l16 9M8-4.5l-16 9', '#8f86c4', 2.2) + ring(0, 0, 3.4, PAINT.white, '#8f86c4', 1.6),
  },
  {
    dress: { light: '#ffdfc0', main: '#fb9d5b', dark: '#a8501c' },
    motif: `<path d="M0 0c-5-12-15-8-8 0c-5 7 4 11 8 2c4 9 13 5 8-2c7-8-3-12-8 0z" fill="#fff8e8"/>${stroke('M0-4v9', '#9a4a1c', 2)}`,
  },
];

/** A robe whose skirt is a folding screen, with a round hood for the player's own picture. */
export function gownSvg({ dress, motif }: Gown): string {
  const edge = `stroke="${dress.dark}" stroke-width="2"`;
  const hem = (path: string) => stroke(path, PAINT.gold, 3.4);
  return wideSvg(
    200,
    200,
    `<linearGradient id="silk" x2="0" y2="1"><stop stop-color="${dress.main}"/><stop offset=".8" stop-color="${dress.light}"/></linearGradient>
    <ellipse cx="100" cy="193" rx="94" ry="7" fill="#3b2552" opacity=".22"/>
    ${mirrored(`<path d="M86 136C46 134 14 154 9 186q14 9 31 4L92 140z" fill="${dress.main}" ${edge}/>
      <path d="M88 137C60 142 42 164 38 190q18 10 40 3L96 138z" fill="url(#silk)" ${edge}/>
      ${hem('M13 182q11 6 23 4M42 186q15 7 33 3')}
      <g transform="translate(31 169)scale(.7)">${motif}</g><g transform="translate(61 171)scale(.9)">${motif}</g>`)}
    <path d="M92 137q-14 24-16 56q24 9 48 0q-2-32-16-56z" fill="${dress.main}" ${edge}/>${hem('M80 189q20 7 40 0')}
    <g transform="translate(100 171)scale(1.15)">${motif}</g>
    <path d="M78 118h44l-6 26q-16 9-32 0z" fill="${dress.main}" ${edge}/>${stroke('M84 143q16 8 32 0', PAINT.gold, 4.5)}`,
    ring(100, 84, 45, dress.main, dress.dark, 2),
    ring(100, 84, 39, PAINT.cream, PAINT.white, 2),
  );
}

/** Hers until she has a hat of her own. It lies over the same box as the gown. */
export const pointedHatSvg = ({ dress, motif }: Gown): string =>
  wideSvg(
    200,
    200,
    `<g fill="${dress.main}" stroke="${dress.dark}" stroke-width="2"><path d="M46 51c14-18 94-22 108-6c-18 12-86 16-108 6z"/>
    <path d="M72 43c8-14 15-35 34-39c14-3 26 5 33 16c-8-4-15-5-20-2c4 7 7 15 9 23c-15 8-41 9-56 2z"/></g>
    <path d="M76 36c15 6 35 5 49-2l3 7c-15 8-41 9-56 2z" ${GOLD}/><g transform="translate(101 23)scale(.75)">${motif}</g>`,
  );

const WAND = `${stroke('M161 112l11-36', '#6d4020', 4.5)}<circle cx="174" cy="70" r="19" fill="#fff3b0" opacity=".45"/>
  <path d="M174 53q3 14 17 17q-14 3-17 17q-3-14-17-17q14-3 17-17z" fill="#fff8e8" stroke="#e9a415" stroke-width="2.2"/>`;

/** From the left shoulder, in a white glove, which suits any creature. */
const arm = (bend: string, x: number, y: number): string =>
  stroke(`M79 130Q${bend} ${x} ${y}`, PAINT.ink, 12) +
  stroke(`M79 130Q${bend} ${x} ${y}`, PAINT.lilac, 8.4) +
  ring(x, y, 7.6, PAINT.white, PAINT.ink, 1.8);

const [RESTING, RAISED, AT_CHEEK] = [arm('62 148', 88, 149), arm('50 132', 38, 106), arm('56 138', 64, 112)];

export const ARMS: Record<Pose, string> = {
  calm: wideSvg(200, 200, mirrored(RESTING)),
  casting: wideSvg(200, 200, RESTING, WAND, flipped(RAISED)),
  glad: wideSvg(200, 200, mirrored(RAISED)),
  surprised: wideSvg(200, 200, mirrored(AT_CHEEK)),
  caught: wideSvg(200, 200, AT_CHEEK, flipped(RESTING)),
};
