import { addSpot, takeSpot } from '../../../learning/answers/heap';
import { alike, grid, heapOf, numbered, places, scenery, supply } from '../../scene/layouts';
import type { Thing } from '../../scene/thing';
import type { Work } from '../../task';
import type { Recipe } from '../recipe';

export const BREW = { x: 45, y: 43 };
export const PLATE = { x: 75, y: 87 };
const BASKET = { x: 18, y: 87 };
const OWLS_PLATE = { x: 74, y: 12.6 };
const PITCH = 10;
const PLATE_PITCH = 7.6;

function card({ form, card: number, hasDots, ingredient }: Recipe): Thing[] {
  // Before there are signs, an arrow or the owl's plate says what the number is for.
  const sign = hasDots ? '' : ({ more: '+', take: '−' } as Partial<Record<string, string>>)[form];
  const dotted = hasDots && number <= 10;
  return [
    {
      ...scenery('scroll', 24, 12.6, 17.5),
      label: `${sign ?? ''}${number}`,
      labelAt: { x: -0.32, y: dotted ? -0.13 : 0, radius: dotted ? 0.3 : 0.4 },
    },
    ...alike('dot', grid(dotted ? number : 0, { x: 18.2, y: number > 5 ? 16.6 : 17.2 }, 2.9), {
      art: 'dot',
      isScenery: true,
    }),
    { id: 'wanted', art: ingredient, x: 32, y: 12.6, radius: 5, isScenery: true },
  ];
}

const inPot = ({ room }: Recipe, count: number) => grid(count, BREW, PITCH, 5, Math.max(room, count));
const onPlate = (count: number, plate = PLATE) => grid(count, { ...plate, y: plate.y - 0.4 }, PLATE_PITCH, 5, 10);

/** She fills the cauldron from the basket. */
function filling(setup: Recipe, work: Work): Thing[] {
  const { ingredient: art, form, given, card: number } = setup;
  const count = heapOf(work, 0);
  const pot = alike('pot', inPot(setup, count), { art, spot: takeSpot(), from: BASKET, voice: 'bubble' });
  const wanted = form === 'more' ? given + number : number;
  const isHelped = work.wrong.length > 0;
  const owls = form === 'more' ? alike('owls', onPlate(given, OWLS_PLATE), { art }) : [];
  return [
    ...(form === 'more'
      ? [
          { ...scenery('plate', OWLS_PLATE.x, OWLS_PLATE.y, 21.5), id: 'owls-plate' },
          { id: 'owl', art: 'owl', x: 90, y: 29, radius: 8.5, voice: 'hoot' as const },
        ]
      : []),
    ...pot.map((thing, n) => ({ ...thing, alpha: isHelped && n >= wanted ? 0.55 : 1 })),
    ...owls,
    ...supply(art, BASKET),
    ...(isHelped || work.state === 'solved' ? numbered(pot) : []),
    ...(isHelped ? numbered(owls) : []),
    ...(work.wrong.length > 1 ? places('pot', inPot(setup, wanted)) : []),
  ];
}

/** She lifts some out, onto a plate. */
function emptying(setup: Recipe, work: Work): Thing[] {
  const { ingredient: art, given, card: taken } = setup;
  const left = heapOf(work, given);
  const isTaking = work.answers.length === 0;
  const pot = alike('pot', inPot(setup, left), { art, voice: 'bubble' }).map((thing) => ({
    ...thing,
    spot: isTaking ? takeSpot() : thing.id,
  }));
  const plate = alike('taken', onPlate(given - left), { art, spot: addSpot(), alpha: isTaking ? 1 : 0.5 });
  return [
    scenery('plate', PLATE.x, PLATE.y, 21.5),
    ...pot,
    ...plate,
    ...(isTaking && work.wrong.length > 0 ? numbered(plate) : []),
    ...(isTaking && work.wrong.length > 1 ? places('taken', onPlate(taken)) : []),
    ...(work.state === 'solved' || (!isTaking && work.wrong.length > 1) ? numbered(pot) : []),
  ];
}

/** She lays out on a plate what is missing, and it is tipped in: too many spill over, and too few leave gaps. */
function toppingUp(setup: Recipe, work: Work, isTrying: boolean): Thing[] {
  const { ingredient: art, given, card: whole, hasDots } = setup;
  const count = heapOf(work, 0);
  const isTipped = isTrying || work.state === 'solved';
  const room = inPot(setup, whole);
  const spilt = grid(Math.max(0, given + count - whole), { x: BREW.x, y: 67 }, 7, 10);
  const hers = isTipped ? [...room.slice(given), ...spilt].slice(0, count) : onPlate(count);
  return [
    scenery('plate', PLATE.x, PLATE.y, 21.5),
    ...alike('in', room.slice(0, given), { art, voice: 'bubble' }),
    ...alike('pot', hers, { art, spot: takeSpot(), from: BASKET }),
    ...supply(art, BASKET),
    ...(hasDots || work.wrong.length > 0 ? places('pot', room.slice(given)) : []),
    ...(work.wrong.length > 1 ? places('plate', onPlate(whole - given)) : []),
  ];
}

/** Two ten-frames and two colours, for a teacher. */
function frames({ entry: [red = 0, blue = 0] }: Work): Thing[] {
  const middles = [
    { x: 50, y: 19 },
    { x: 50, y: 53 },
  ];
  const cells = middles.flatMap((middle) => grid(10, middle, 14.6)).map((cell) => ({ ...cell, radius: 5.8 }));
  const baskets = [
    { x: 28, y: 87 },
    { x: 72, y: 87 },
  ] as const;
  return [
    ...alike(
      'frame',
      middles.map((middle) => ({ ...middle, radius: 38 })),
      { art: 'frame', layer: 1, isScenery: true },
    ),
    ...alike('red', cells.slice(0, red), { art: 'bead:red', spot: takeSpot(0), from: baskets[0] }),
    ...alike('blue', cells.slice(red, red + blue), { art: 'bead:blue', spot: takeSpot(1), from: baskets[1] }),
    ...supply('bead:red', baskets[0], 0, 4.6),
    ...supply('bead:blue', baskets[1], 1, 4.6),
  ];
}

export function recipeLayout(setup: Recipe, work: Work, isTrying: boolean): Thing[] {
  if (setup.form === 'frame') return frames(work);
  const contents = { count: filling, more: filling, take: emptying, fill: toppingUp }[setup.form];
  return [
    { ...scenery(work.state === 'solved' ? 'pot:brewed' : 'pot', BREW.x, BREW.y + 7.4, 35), id: 'cauldron' },
    { id: 'spoon', art: 'spoon', x: 87.5, y: 55, radius: 11.5, spot: 'done', layer: 5, voice: 'rattle' },
    ...card(setup),
    ...contents(setup, work, isTrying),
  ];
}
