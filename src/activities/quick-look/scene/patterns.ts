import { dotsSvg } from '../../../art/counters';
import { pipsOf } from '../../../art/dice';
import { PAINT } from '../../../art/palette';
import { dot, placed, ring, svg, unwrapped } from '../../../art/svg';
import { FINGERTIPS, fingersSvg } from '../../../art/things';
import { beside, type Circle } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import type { Drawings } from '../../../render/atlas';
import { BARK, cardSvg, TEN_FRAME } from '../../scene/art';
import { alike, grid, numbered } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Pattern } from '../forms';

/** In radii of the dish, and in no pattern that a die has. */
const SCATTER = [
  [-0.42, 0.2],
  [0.12, -0.42],
  [0.46, 0.14],
  [0.02, 0.5],
  [-0.38, -0.36],
] as const;

/** A picture of any width, in the middle of a card. */
function onCard(picture: string): string {
  const width = Number(/width="(\d+)"/.exec(picture)?.[1]);
  const scale = 78 / width;
  return cardSvg(`<g transform="translate(11 ${47 - 50 * scale}) scale(${scale})">${unwrapped(picture)}</g>`);
}

const named = (name: string, last: number, draw: (count: number) => string) =>
  Object.fromEntries(range(1, last).map((count) => [`${name}:${count}`, draw(count)]));

const pips = (count: number) =>
  pipsOf(count)
    .map(({ x, y }) => dot(x, y, 9.5, PAINT.ink))
    .join('');

export const PATTERN_ART: Drawings[] = [
  [
    22,
    {
      ...named('die', 6, (n) => cardSvg(pips(n))),
      ...named('fingers', 6, (n) => onCard(fingersSvg(n))),
      ...named('dots', 5, (n) => onCard(dotsSvg(n))),
    },
  ],
  [36, { ...named('hand', 10, fingersSvg), frame: TEN_FRAME }],
  [
    50,
    {
      dish: svg(
        dot(50, 52, 47.5, '#d9c08f'),
        ring(50, 49, 47, PAINT.white, BARK, 1.2),
        placed(50, 49, 86, ring(50, 50, 49, '#f6f0ff', '#d7c2f5', 2)),
      ),
    },
  ],
];

export const cardLook = ({ look, count }: Pattern) =>
  look === 'numeral' ? { art: 'card', label: count } : { art: `${look}:${count}` };

function placesOf({ look, count }: Pattern, dish: Circle): Circle[] {
  if (look === 'frame') return grid(count, dish, dish.radius * 0.338, 5, 10).map((cell) => beside(cell, 0, 0, 0.86));
  if (look === 'dots') return SCATTER.slice(0, count).map(([x, y]) => beside(dish, x, y, 0.19));
  if (look === 'die') return pipsOf(count).map(({ x, y }) => beside(dish, (x - 50) / 54, (y - 47) / 54, 0.18));
  const [width, size] = count > 5 ? [190, 0.9] : [100, 0.68];
  return range(0, count - 1).map((finger) => {
    const [x, y] = at(FINGERTIPS, finger % 5);
    const across = finger < 5 ? x : width - x;
    // A badge sits up and to the right of its thing.
    return beside(dish, (size * (2 * across - width)) / width - 0.07, (size * (2 * y - 100)) / width + 0.05, 0.13);
  });
}

/** What lies on a dish, and with `isCounted` its numbers. */
export function patternOn(dish: Circle, name: string, pattern: Pattern, isCounted: boolean): Thing[] {
  const { look, count } = pattern;
  const beads = alike(name, placesOf(pattern, dish), { art: 'bead:red' });
  const hand = { id: `${name}:hand`, art: `hand:${count}`, ...beside(dish, 0, 0, count > 5 ? 0.9 : 0.68) };
  const frame = { id: `frame-${name}`, art: 'frame', ...beside(dish, 0, 0, 0.88), layer: 1.5, isScenery: true };
  return [
    ...(look === 'fingers' ? [hand] : beads),
    ...(look === 'frame' ? [frame] : []),
    ...(isCounted ? numbered(beads) : []),
  ];
}
