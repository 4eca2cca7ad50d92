import { CAP_EDGE, CAP_FACES, facelessCap, PUPILS } from '../../../art/cap';
import { SHADES } from '../../../art/palette';
import { symbolSvg } from '../../../art/pieces';
import { placed, shadow, svg } from '../../../art/svg';
import { at } from '../../../core/lists';
import type { Colour } from '../../../core/seats';
import type { Drawings } from '../../../render/atlas';
import { PIP_DIE_ART } from '../../../render/die';
import { portraitFrameSvg } from '../../../render/portrait';
import type { CapLayout } from '../layout';
import * as props from './props';
import { yardSvg } from './yard';

/** Leaves room for a cap's white edge. */
const onCap = (...parts: string[]): string => svg(placed(50, 50, 94, parts.join('')));

export const DEPTH = { ground: 0, sun: 1, yard: 2, marks: 10, caps: 100, numbers: 1000 };

export function capDrawings({ radius, camps, track }: CapLayout, capsEach: number): Drawings[] {
  const { yard, die } = at(camps, 0);
  const each = (name: string, draw: (colour: Colour) => string) =>
    Object.fromEntries(camps.map(({ colour }) => [`${name}:${colour}`, draw(colour)]));
  const faces = Object.entries(CAP_FACES).map(([mood, face]): [string, string] => [`face:${mood}`, onCap(face)]);
  return [
    [
      Math.max((at(track, 0).perch?.radius ?? radius) * 2.3, yard.radius * (capsEach > 2 ? 0.64 : 0.87)),
      {
        ...each('cap', (colour) => onCap(shadow(95, 44), CAP_EDGE, facelessCap(colour))),
        ...Object.fromEntries(faces),
        pupils: onCap(PUPILS),
        balloon: props.BALLOON,
        spotlight: props.SPOTLIGHT,
        veil: props.VEIL,
        'dashed-ring': props.DASHED_RING,
        fence: props.FENCE,
        padlock: props.PADLOCK,
        moon: props.MOON,
      },
    ],
    [
      Math.max(radius * 1.25, yard.radius / 2),
      {
        ...each('symbol', symbolSvg),
        ...each('plaque', (colour) => props.plaqueSvg(SHADES[colour])),
        ...each('start', (colour) => props.startArrowSvg(SHADES[colour])),
        arrow: props.LIT_ARROW,
        tally: props.TALLY,
      },
    ],
    [yard.radius * 2, each('yard', (colour) => yardSvg(colour, capsEach))],
    [yard.radius * 2.4, { halo: props.HALO, rays: props.SUNBURST }],
    [yard.radius * 1.2, each('frame', (colour) => portraitFrameSvg(SHADES[colour]))],
    [die.radius * 2, each('dish', (colour) => props.dishSvg(SHADES[colour]))],
    [die.radius * 1.45, PIP_DIE_ART],
  ];
}
