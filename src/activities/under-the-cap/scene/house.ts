import { pipsOf } from '../../../art/dice';
import { PAINT, SHADES } from '../../../art/palette';
import { bodyPaint, dot, highlight, ring, shape, svg, wideSvg } from '../../../art/svg';
import { range } from '../../../core/lists';
import { addSpot, takeSpot } from '../../../learning/answers/heap';
import type { Drawings } from '../../../render/atlas';
import { BARK, traySvg } from '../../scene/art';
import { alike, grid, heapOf, places, scenery, tick } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import type { Bond } from '../forms';

export const UPPER = { x: 30, y: 26 };
const LOWER = { x: 30, y: 60 };
export const HOUSE_X = 79;
const GROUND = 93;
const CLOTHS = ['#fff0ad', '#c9f0f5'] as const;

const pane = (fill: string, pips = 0) =>
  svg(
    `<rect x="5" y="5" width="90" height="90" rx="18" fill="${fill}" stroke="${BARK}" stroke-width="7"/>`,
    ...pipsOf(pips).map(({ x, y }) => dot(x, y + 3, 10, SHADES.red.main)),
  );

const ROOF = wideSvg(
  100,
  70,
  bodyPaint(SHADES.red),
  shape('M68 30V8H78V40Z', PAINT.sand, SHADES.red.dark, 2),
  shape('M45 4Q50 0 55 4 74 36 96 58 101 68 90 68H10Q-1 68 4 58 26 36 45 4Z', 'url(#body)', SHADES.red.dark, 2),
  highlight('M44 14Q38 24 31 32', 2.5),
  ring(50, 44, 19, PAINT.white, SHADES.red.dark, 2),
);

export const HOUSE_ART: Drawings[] = [
  [54, { upper: traySvg(50, CLOTHS[0]), lower: traySvg(50, CLOTHS[1]) }],
  [
    42,
    {
      roof: ROOF,
      floor: wideSvg(
        100,
        41,
        `<rect x="1" y="0" width="98" height="41" fill="#f4d79b" stroke="${BARK}" stroke-width="2"/>`,
      ),
    },
  ],
  [
    14,
    {
      dark: pane('#6d5a94'),
      ...Object.fromEntries(
        CLOTHS.flatMap((cloth, side) => range(0, 5).map((pips) => [`pane${side}:${pips}`, pane(cloth, pips)])),
      ),
    },
  ],
];

/** Each way to share the beads between two trays lights a floor, whose windows have the trays' colours. */
export function houseLayout(
  { whole, given, hasDots }: Extract<Bond, { form: 'house' }>,
  work: Work,
  isTrying: boolean,
): Thing[] {
  const floors = range(1, whole - 1);
  const height = Math.min(13, 88 / (floors.length + 2.1));
  const found = [...given, ...work.answers];
  const upper = work.state === 'solved' ? heapOf(work, 0, work.answers.length - 1) : (work.entry[0] ?? 0);
  const onTray = (count: number, tray: typeof UPPER) =>
    grid(count, { ...tray, y: tray.y - 0.5 }, 9.4, 5, Math.max(5, whole));
  const windows = floors.flatMap((part): Thing[] => {
    const y = GROUND - height * (floors.length - part + 0.5);
    const panes = [part, whole - part].map((count, side): Thing => {
      const place = { x: HOUSE_X + (side - 0.5) * height * 1.1, y, radius: height * 0.45 };
      if (!found.includes(part)) return { id: `dark:${part}:${side}`, art: 'dark', ...place, isScenery: true };
      const look = hasDots ? { art: `pane${side}:${count}` } : { art: `pane${side}:0`, label: count };
      // The floor that she has just repeated stands out.
      const size = isTrying && part === upper ? 1.3 : 1;
      return { id: `lit:${part}:${side}`, ...place, radius: place.radius * size, ...look, layer: 2 + size };
    });
    return [{ ...scenery('floor', HOUSE_X, y, height * 1.24), id: `floor:${part}` }, ...panes];
  });
  const roof = Math.max(13, height * 1.55);
  const missing = floors.find((part) => !found.includes(part)) ?? 0;
  return [
    ...windows,
    {
      ...scenery('roof', HOUSE_X, GROUND - height * floors.length - roof * 0.64, roof, 3),
      label: whole,
      labelAt: { x: 0, y: 0.18, radius: 0.28 },
    },
    scenery('upper', UPPER.x, UPPER.y, 27),
    scenery('lower', LOWER.x, LOWER.y, 27),
    ...alike('up', onTray(upper, UPPER), { art: 'bead:red', spot: takeSpot() }),
    ...alike('down', onTray(whole - upper, LOWER), { art: 'bead:red', spot: addSpot() }),
    ...(work.wrong.length > 1 ? places('up', onTray(missing, UPPER)) : []),
    ...tick(UPPER.x, 86, work),
  ];
}
