import { wideSvg } from '../../../art/svg';
import type { Drawing } from '../../../render/art';
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/seats';
import { featuresArt, headArt, mirrored, type Mood } from './face-art';
import { LOOKS, type Looks } from './princess-looks';

/** `casting` is calm with her wand raised: it is her turn. */
export type Pose = Mood | 'casting';

const WAND = `<path d="M155 108l13-36" stroke="#6d4020" stroke-width="4.5"/>
  <circle cx="170" cy="66" r="19" fill="#fff3b0" opacity=".45"/>
  <path d="M170 49q3 14 17 17q-14 3-17 17q-3-14-17-17q14-3 17-17z" fill="#fff8e8" stroke="#e9a415" stroke-width="2.2"/>`;

/** From the left shoulder: the bend of the elbow, then the hand. */
const ARMS = {
  resting: [66, 140, 90, 139],
  raised: [56, 122, 44, 100],
  atCheek: [62, 132, 72, 106],
} as const;

function arm({ skin }: Looks, [bendX, bendY, x, y]: readonly [number, number, number, number]): string {
  const path = `M80 121Q${bendX} ${bendY} ${x} ${y}`;
  return `<path d="${path}" fill="none" stroke="${skin.dark}" stroke-width="11"/>
    <circle cx="${x}" cy="${y}" r="6.4" fill="${skin.main}" stroke="${skin.dark}" stroke-width="1.8"/>
    <path d="${path}" fill="none" stroke="${skin.main}" stroke-width="7.4"/>`;
}

function arms(looks: Looks, pose: Pose): string {
  const otherSide = (body: string) => `<g transform="matrix(-1 0 0 1 200 0)">${body}</g>`;
  switch (pose) {
    case 'calm':
      return mirrored(arm(looks, ARMS.resting));
    case 'casting':
      return arm(looks, ARMS.resting) + WAND + otherSide(arm(looks, ARMS.raised));
    case 'glad':
      return mirrored(arm(looks, ARMS.raised));
    case 'surprised':
      return mirrored(arm(looks, ARMS.atCheek));
    case 'caught':
      return arm(looks, ARMS.atCheek) + otherSide(arm(looks, ARMS.resting));
  }
}

/** Her skirt is a folding screen of five panels. */
function skirt({ dress, motif }: Looks): string {
  const edge = `stroke="${dress.dark}" stroke-width="2"`;
  const hem = (path: string) => `<path d="${path}" fill="none" stroke="#ffc83d" stroke-width="3.4"/>`;
  return `<ellipse cx="100" cy="193" rx="94" ry="7" fill="#3b2552" opacity=".22"/>
    ${mirrored(`<path d="M86 136C46 134 14 154 9 186q14 9 31 4L92 140z" fill="${dress.main}" ${edge}/>
      <path d="M88 137C60 142 42 164 38 190q18 10 40 3L96 138z" fill="url(#silk)" ${edge}/>
      ${hem('M13 182q11 6 23 4M42 186q15 7 33 3')}
      <g transform="translate(31 169)scale(.7)">${motif}</g><g transform="translate(61 171)scale(.9)">${motif}</g>`)}
    <path d="M92 137q-14 24-16 56q24 9 48 0q-2-32-16-56z" fill="${dress.main}" ${edge}/>${hem('M80 189q20 7 40 0')}
    <g transform="translate(100 171)scale(1.15)">${motif}</g>`;
}

function figure(seat: Seat, pose: Pose): string {
  const looks = at(LOOKS, seat);
  const { dress, skin } = looks;
  const edge = `stroke="${dress.dark}" stroke-width="2"`;
  const tilt = `transform="rotate(${pose === 'caught' ? -7 : 0} 100 110)"`;
  return `<linearGradient id="silk" x2="0" y2="1"><stop stop-color="${dress.main}"/><stop offset=".8" stop-color="${dress.light}"/></linearGradient>
    ${skirt(looks)}<g ${tilt}>${looks.behind}</g>
    <path d="M82 112h36l-4 27q-14 9-28 0z" fill="${dress.main}" ${edge}/>
    <path d="M89 108q0 14 11 14t11-14z" fill="${skin.main}" stroke="#ffc83d" stroke-width="2.6"/>
    <path d="M86 136q14 8 28 0" fill="none" stroke="#ffc83d" stroke-width="4.5"/>
    <g ${tilt}>${headArt(skin)}${looks.inFront}${featuresArt(pose === 'casting' ? 'calm' : pose)}</g>
    ${arms(looks, pose)}${mirrored(`<circle cx="80" cy="119" r="8.6" fill="${dress.light}" ${edge}/>`)}`;
}

export const princessArt = (seat: Seat, pose: Pose): Drawing => ({
  id: `princess ${seat} ${pose}`,
  svg: () => wideSvg(200, 200, figure(seat, pose)),
});

/** Her head and shoulders in a round frame. */
export const portraitArt = (seat: Seat, mood: Mood): Drawing => ({
  id: `portrait ${seat} ${mood}`,
  svg: () =>
    wideSvg(
      140,
      140,
      `<clipPath id="frame"><circle cx="70" cy="70" r="66"/></clipPath><circle cx="70" cy="70" r="66" fill="#fdeccb"/>
      <g clip-path="url(#frame)"><g transform="translate(-30 1)">${figure(seat, mood)}</g></g>
      <circle cx="70" cy="70" r="66.5" fill="none" stroke="${at(LOOKS, seat).dress.main}" stroke-width="6"/>`,
    ),
});
