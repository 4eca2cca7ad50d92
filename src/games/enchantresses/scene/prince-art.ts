import { PAINT } from '../../../art/palette';
import { mirrored, stroke, wideSvg } from '../../../art/svg';

/** About (100, 80), without hair. */
const HEAD = `<g fill="#ffe0c7" stroke="#d99a78" stroke-width="2">${mirrored('<circle cx="66" cy="85" r="6"/>')}
  <path d="M66 78c0-42 68-42 68 0c0 24-15 33-34 33s-34-9-34-33z"/></g>${stroke('M98 90q2 2 4 0', '#d99a78', 1.6)}`;

const FACE = `${mirrored(`<ellipse cx="77" cy="93" rx="7" ry="4.6" fill="#ff6f8a" opacity=".5"/>${stroke('M79 84q7-10 14 0', PAINT.ink, 3.2)}`)}
  <path d="M90 93h20q-1 13-10 13t-10-13z" fill="#a3304f"/><path d="M94.5 103.5q5.5-6 11 0q-5.5 4.5-11 0z" fill="#ff8fa3"/>
  <path d="M92.5 93.5h15l-1 3h-13z" fill="#fff"/>`;

const COAT = 'fill="#fffaf2" stroke="#a898b8" stroke-width="2.4"';
const FAR_COAT = 'fill="#e6dcec" stroke="#a898b8" stroke-width="2.4"';
const MANE = 'fill="#8a5a3a" stroke="#54321c" stroke-width="2.2"';
const CURLS = 'fill="#ffce45" stroke="#b97a12" stroke-width="2"';
const VELVET = 'fill="#8a50d4" stroke="#54298f" stroke-width="2.2"';

const leg = (x: number, angle: number, coat: string): string =>
  `<g transform="translate(${x} 176)rotate(${angle})"><path d="M-11-6l2 44h18l2-44" ${coat}/>
    <path d="M-9.5 36h19l2 12h-23z" fill="#d9a441" stroke="#94651a" stroke-width="2.2"/></g>`;

const HORSE = `<path d="M50 146c-22-22-42-4-36 18c3 12-2 18-9 22c14 8 30 2 34-12c2-8 4-14 12-14z" ${MANE}/>
  ${leg(84, -8, FAR_COAT)}${leg(150, -48, FAR_COAT)}
  <path d="M176 58c-26-4-40 14-36 28c-12 8-12 22-6 28c-8 8-6 18 0 24l40-20z" ${MANE}/>
  ${leg(64, 22, COAT)}${leg(136, -6, COAT)}
  <path d="M78 128h58c10-10 14-26 18-44l42 26c-14 14-18 28-22 46c-4 22-20 34-44 34h-52c-46 0-46-62 0-62z" ${COAT}/>
  <path d="M160 68c-8-12-6-22-2-28c10 4 16 12 16 22z" ${COAT}/><path d="M164 62q-4-8-3-14q6 5 7 13z" fill="#ffc4cf"/>
  <path d="M152 88c0-34 46-38 58-10c4 8 24 12 24 30c0 20-26 24-42 16c-20-2-40-12-40-36z" ${COAT}/>
  <path d="M216 85c8 4 17 9 17 23c0 16-19 21-33 17c-4-14 2-32 16-40z" fill="#ffd9dc"/>
  <path d="M168 60c10-14 32-10 36 10c-8-2-12-2-16-6c-4 8-14 10-24 6z" ${MANE}/>
  <ellipse cx="186" cy="88" rx="5.5" ry="7" fill="#3b2552"/><circle cx="188" cy="85" r="2.2" fill="#fff"/>
  <ellipse cx="223" cy="101" rx="2.4" ry="3.4" fill="#c9808f"/><ellipse cx="176" cy="103" rx="7" ry="4.6" fill="#ff6f8a" opacity=".35"/>
  <g fill="none" stroke-width="2.6"><path d="M208 113q8 7 18 2" stroke="#a3304f"/>
  <path d="M213 84q-18 16-16 40M199 108q-34 30-72 10" stroke="#d9a441" stroke-width="3.4"/></g>
  <path d="M72 128h60v30q-30 22-60 0z" ${VELVET}/><path d="M76 155q26 18 52 0" fill="none" stroke="#ffc83d" stroke-width="3.4"/>`;

const PRINCE = `<path d="M88 88c-16 6-34 12-48 32c14-2 18 8 30 6l22 4z" fill="#f78ccb" stroke="#ad3a80" stroke-width="2.2"/>
  <path d="M100 128q12 8 8 26" fill="none" stroke="#fff8e8" stroke-width="15"/>
  <path d="M100 148h16v10q10 2 8 10h-24z" ${MANE}/>
  <path d="M86 88h28l5 44q-18 7-37 0z" fill="#3d3480" stroke="#221b52" stroke-width="2.2"/>
  <path d="M84 123q17 6 33 0M102 102v1m0 8v1" fill="none" stroke="#ffc83d" stroke-width="4.5"/>
  <path d="M110 98q6 16 16 19M88 98q-18 0-26-16" fill="none" stroke="#3d3480" stroke-width="11"/>
  <g fill="#ffe0c7" stroke="#d99a78" stroke-width="1.8"><circle cx="128" cy="118" r="6"/><circle cx="59" cy="78" r="6.5"/></g>
  <g transform="translate(20 4)scale(.8)">${HEAD}
    <path d="M66 84c-12-4-12-18-6-22c-4-14 8-24 18-22c10-10 34-10 44 0c10-2 22 8 18 22c6 4 6 18-6 22c-4-6-6-12-6-19c-8 4-16 2-20-4c-8 8-24 10-35 4c0 7-3 14-7 19z" ${CURLS}/>
    <path d="M80 42l-4-28l14 11l10-19l10 19l14-11l-4 28q-20 6-40 0z" fill="#ffe27a" stroke="#b97a12" stroke-width="2.2"/>
    <circle cx="100" cy="33" r="4.5" fill="#9a62e0"/>${FACE}</g>`;

/** The prince on his horse, riding to the right. */
export const RIDER = wideSvg(240, 240, HORSE, PRINCE);
