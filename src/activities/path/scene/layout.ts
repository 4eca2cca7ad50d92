import { beside, type Circle } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import { addSpot, takeSpot } from '../../../learning/answers/heap';
import { alike, cards, grid, heapOf, laidOf, row, scenery, tick } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import { FREE_STONES, type Path } from '../rows';

type Row = Extract<Path, { first: number }>;
type Line = Extract<Path, { form: 'line' }>;

const RIVER_Y = 48;
const BANK_Y = 85;

const capOn = (stone: Circle, { state }: Work): Thing => ({
  id: 'cap',
  art: state === 'solved' ? 'cap:red:glad' : 'cap:red',
  x: stone.x,
  y: stone.y - stone.radius - 6,
  radius: 8,
  layer: 8,
  hops: true,
  voice: 'giggle',
});

/** How far along the path the cap can get on what she has laid. */
export function reach({ first, step, length, gaps }: Row, laid: readonly number[]): number {
  const broken = gaps.find((place, n) => laid[n] !== first + place * step);
  return (broken ?? length) - 1;
}

function emptyPlaces({ first, step, gaps }: Row, path: readonly Circle[], work: Work): Thing[] {
  return gaps.map((place) => ({
    id: `gap:${place}`,
    art: 'place',
    ...at(path, place),
    layer: 1,
    isScenery: true,
    ...(work.wrong.length > 1 && { label: first + place * step, ink: '#8a76b0' }),
  }));
}

export function stonesLayout(setup: Row, work: Work, isTrying: boolean, capAt: number): Thing[] {
  const { first, step, length, gaps } = setup;
  const path = row(length, { x: 50, y: RIVER_Y }, Math.min(18, 95 / length));
  const laid = laidOf(work, isTrying);
  const given = path.flatMap((place, n) =>
    gaps.includes(n) ? [] : { id: `stone:${n}`, art: 'stone', ...place, label: first + n * step },
  );
  const homes = row(setup.cards.length, { x: 50, y: BANK_Y }, 18);
  const open = gaps[laid.length];
  return [
    ...given,
    ...emptyPlaces(setup, path, work).map((gap) =>
      gap.id === `gap:${open}` && gaps.length > 1 ? { ...gap, art: 'next-place' } : gap,
    ),
    ...cards(setup.cards, homes, { laid, gaps: gaps.map((place) => at(path, place)), work }, (label) => ({
      art: 'loose',
      label,
    })),
    capOn(at(path, Math.min(capAt, length - 1)), work),
  ];
}

/** The pads float in no order; the numbers that she has hopped on are laid out on the bank. */
export function padsLayout(setup: Row, work: Work, isTrying: boolean): Thing[] {
  const start = { x: 11, y: RIVER_Y + 3, radius: 8 };
  const pads = setup.cards.map((_, n) => ({ x: 29 + 12 * n, y: RIVER_Y + (n % 2 ? 12 : -8), radius: 10 }));
  const laid = laidOf(work, isTrying);
  const trail = row(setup.length, { x: 50, y: BANK_Y }, 16);
  const here = pads[setup.cards.indexOf(laid[isTrying ? reach(setup, laid) : laid.length - 1] ?? NaN)] ?? start;
  return [
    { id: 'stone:0', art: 'stone', ...start, label: setup.first },
    ...cards(setup.cards, pads, { laid: [], gaps: [], work: { ...work, state: 'open' } }, (label) => ({
      art: 'pad',
      label,
      labelAt: { x: 0, y: 0.04, radius: 0.46 },
      voice: 'splash',
    })),
    ...emptyPlaces(setup, trail, work),
    ...[setup.first, ...laid].map((label, n) => ({
      id: `trail:${n}`,
      art: 'card',
      ...at(trail, n),
      label,
      alpha: n > reach(setup, laid) && isTrying ? 0.4 : 1,
    })),
    capOn(beside(here, 0, 0.35, 1), work),
  ];
}

const ARROWS: Thing[] = [
  { id: 'left', art: 'left', x: 28, y: BANK_Y, radius: 7.5, spot: takeSpot() },
  { id: 'right', art: 'right', x: 46, y: BANK_Y, radius: 7.5, spot: addSpot() },
];

const onLine = (share: number): Circle => ({ x: 9 + 82 * share, y: RIVER_Y + 2, radius: 2 });

/** Where the cap may be slid to. */
export const stopsOf = (setup: Path): Circle[] =>
  setup.form === 'line'
    ? range(0, setup.end / setup.step).map((n) => onLine((n * setup.step) / setup.end))
    : [
        { x: 7, y: 24, radius: 1 },
        ...grid(FREE_STONES, { x: 50, y: RIVER_Y }, 9.4, 10).map((stone, n) => ({ ...stone, y: n < 10 ? 40 : 62 })),
      ];

export function lineLayout({ wanted, end, step }: Line, work: Work): Thing[] {
  const here = work.state === 'solved' ? heapOf(work, 0) : heapOf(work, 0) * step;
  const tenth = end === 20 ? 2 : end > 20 ? 10 : 1;
  const notches = work.wrong.length > 1 ? range(0, end / tenth).map((n) => n * tenth) : [];
  const posts = [0, end, ...(work.wrong.length > 0 ? [end / 2] : [])];
  const mark = (number: number) => onLine(number / end);
  return [
    scenery('plank', 50, RIVER_Y + 2, 45),
    ...alike(
      'notch',
      [...notches, ...posts].map((number) => ({ ...mark(number), radius: 2.6 })),
      { art: 'notch', isScenery: true },
    ),
    ...posts.map((label) => ({
      id: `post:${label}`,
      art: 'stone',
      ...mark(label),
      y: RIVER_Y + 13,
      radius: 5.8,
      label,
    })),
    ...(work.state === 'solved'
      ? [{ id: 'stone:flag', art: 'flag', x: mark(wanted).x + 3, y: RIVER_Y - 5, radius: 7, layer: 9 }]
      : []),
    { id: 'wanted', art: 'card', x: 50, y: 13, radius: 9, label: wanted },
    capOn(mark(here), work),
    ...ARROWS,
    ...tick(70, BANK_Y, work),
  ];
}

export function freeLayout(setup: Path, work: Work): Thing[] {
  const stops = stopsOf(setup);
  const stones = stops
    .slice(1)
    .map((stone, n) => ({ id: `stone:${n}`, art: n % 5 === 4 ? 'loose' : 'stone', ...stone, label: n + 1 }));
  return [
    ...stones,
    { ...capOn(beside(at(stops, heapOf(work, 0)), 0, 0.3, 1), work), radius: 6.5 },
    ...ARROWS.map((arrow) => ({ ...arrow, x: arrow.x + 13 })),
  ];
}
