import { at, range } from '../core/lists';
import { CAP_FACES, facelessCap, PUPILS } from './cap';
import { houseSvg } from './garden';
import { PAINT } from './palette';
import { DUCK, TREES } from './plants';
import { dot, ring, shape, stroke, svg } from './svg';

const { ink, white } = PAINT;

const face = (y: number, eyes: string): string =>
  `<g transform="translate(0 ${y})">${dot(33, 8, 4.5, '#ffb3a7')}${dot(67, 8, 4.5, '#ffb3a7')}${eyes}${stroke('M44 8Q50 14 56 8', ink, 2.6)}</g>`;
const AWAKE = dot(40, 0, 3.2, ink) + dot(60, 0, 3.2, ink);
const ASLEEP = stroke('M35 0q5 5 10 0M55 0q5 5 10 0', ink, 2.6);

const RAYS = range(0, 11)
  .map((n) => `<g transform="rotate(${n * 30} 50 50)">${shape('M43 18 50 3 57 18Z', '#ffb02e', '#ffb02e', 4)}</g>`)
  .join('');
const CLOUD = shape('M22 76C0 76 0 46 21 46 20 22 52 14 62 36 78 28 90 42 85 52 102 58 98 76 80 76Z', white, '#a9cbe8');
const cap = (look: string) => svg(facelessCap('red'), look);

/** What lives in the garden from the start. */
export const STARTER_ART: Readonly<Record<string, { readonly day: string; readonly night?: string }>> = {
  house: { day: houseSvg(), night: houseSvg('#ffe14d') },
  tree: { day: svg(at(TREES, 0)) },
  sun: {
    day: svg(RAYS, ring(50, 50, 31, '#ffdf4d', '#f0a01e'), face(47, AWAKE)),
    night: svg(ring(50, 50, 31, '#f3d98a', '#c9a24a'), face(47, ASLEEP)),
  },
  cloud: { day: svg(CLOUD, face(54, AWAKE)), night: svg(CLOUD, face(54, ASLEEP)) },
  cap: { day: cap(CAP_FACES.calm + PUPILS), night: cap(CAP_FACES.shut) },
  duck: { day: svg(DUCK) },
};
