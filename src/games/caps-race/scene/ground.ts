import { FLAG } from '../../../art/flag';
import { PAINT } from '../../../art/palette';
import { DAISY, PINK, TREES } from '../../../art/plants';
import { dot, highlight, shadow, shape, stroke, wideSvg } from '../../../art/svg';
import { beside, type Circle } from '../../../core/geometry';
import { at, last } from '../../../core/lists';
import type { Place } from '../../caps/layout';
import { boardSvg, mat, pathThrough, takenGround } from '../../caps/scene/board-art';
import { garden, MEADOW, sown } from '../../caps/scene/plants';
import type { RaceLayout } from '../layout';

const WALL = '#7d66a8';

const tower = (x: number, top: number, half: number): string =>
  shape(`M${x - half} ${top}H${x + half}V90H${x - half}Z`, PAINT.cream, WALL, 2.5) +
  shape(`M${x - half - 4} ${top}L${x} ${top - 25} ${x + half + 4} ${top}Z`, '#a77be0', PAINT.plum, 2.5) +
  stroke(`M${x} ${top + 10}v5`, WALL, 5);

/** Every lane leads to it. */
const CASTLE =
  shadow(91, 44) +
  stroke('M50 16V2', PAINT.plum, 2) +
  shape('M50 2 65 6 50 11Z', PAINT.gold, '#946200', 1.5) +
  tower(50, 38, 14) +
  shape('M24 62H76V90H24Z', PAINT.lilac, WALL, 2.5) +
  tower(21, 56, 10) +
  tower(79, 56, 10) +
  shape('M41 90V78A9 9 0 0 1 59 78V90Z', PAINT.wood, '#7a4a22', 2.5) +
  highlight('M48 23 42 33', 2.5) +
  dot(55, 82, 1.3, PAINT.gold);

const raceRoad = ({ track }: RaceLayout): string => `${pathThrough(track)}Z`;

const flagAt = (circle: Circle): string => sown(circle, FLAG);

/** Tall tiles, shaded five by five, as on a number track. */
function tile({ x, y, radius, kind }: Place, index: number): string {
  const fill = kind === 'goal' ? '#ffe14d' : index % 10 < 5 ? '#fffdf6' : '#e9f4ff';
  const rect = (drop: number, paint: string) =>
    `<rect x="${x - radius * 0.92}" y="${y + radius * (drop - 1.25)}" width="${radius * 1.84}" height="${radius * 2.5}" rx="${radius * 0.42}" fill="${paint}" stroke="#8a5a26" stroke-width="${radius * 0.06}"/>`;
  return rect(0.16, '#b08a55') + rect(0, fill);
}

/** Footpaths lead from the yards to the first tile, and from the flag on the last up to the castle. */
function straightSvg(layout: RaceLayout): string {
  const { box, radius, track, camps, castle } = layout;
  const [start, goal] = [at(track, 0), last(track)];
  const footpaths = [
    ...camps.map(({ yard }) => `M${yard.x} ${yard.y}Q${start.x} ${(yard.y + start.y) / 2} ${start.x} ${start.y}`),
    `M${goal.x} ${goal.y}Q${castle.x} ${goal.y - radius * 2} ${castle.x} ${castle.y + castle.radius * 0.7}`,
  ].join('');
  // Nothing grows near the path, where it would vie with the caps.
  const clearing = track.map(({ x, y }) => ({ x, y: y - radius, radius: Math.max(radius * 3.4, box.height * 0.2) }));
  const flag = Math.max(radius * 1.7, box.width * 0.055);
  return wideSvg(
    box.width,
    box.height,
    mat(box, '#d3f0ab', '#9bd474'),
    garden(box, [...takenGround(layout), ...clearing, beside(castle, 0, 0, 1.1)], MEADOW),
    stroke(footpaths, '#ecd9a0', radius * 0.9),
    sown(castle, CASTLE),
    `<rect x="${start.x - radius * 1.2}" y="${start.y - radius * 1.55}" width="${goal.x - start.x + radius * 2.4}" height="${radius * 3.25}" rx="${radius * 0.6}" fill="#f2d59a" stroke="#b98d4f" stroke-width="${radius * 0.1}"/>`,
    // It flies back along the path, where there is room for it.
    `<g transform="matrix(-1 0 0 1 ${2 * goal.x} 0)">${flagAt({ x: goal.x - radius * 0.7 + flag * 0.48, y: goal.y - radius * 1.3 - flag * 0.8, radius: flag })}</g>`,
    ...track.map(tile),
  );
}

export function raceSvg(layout: RaceLayout): string {
  if (layout.isStraight) return straightSvg(layout);
  return boardSvg(layout, raceRoad(layout), raceGround(layout));
}

/** A meadow, with a mown cross under the track and flower beds for the lanes that nobody uses. */
function raceGround(layout: RaceLayout): string {
  const { box, radius, spareLanes, camps, castle } = layout;
  const cross = raceRoad(layout);
  return (
    mat(box, '#c9ec9c', '#9bd474') +
    `<g opacity=".55">${stroke(cross, '#e3f6bd', radius * 2.5)}</g>` +
    shape(cross, '#7cc262', 'none') +
    garden(box, [...takenGround(layout), ...spareLanes, castle], MEADOW) +
    // The die's dish hides the tree that it lies on.
    camps.map(({ die }, seat) => sown({ ...die, radius: die.radius * 0.72 }, at(TREES, seat % TREES.length))).join('') +
    spareLanes.map((bed, index) => sown({ ...bed, radius: radius * 0.62 }, index % 2 === 0 ? DAISY : PINK)).join('') +
    sown({ ...castle, y: castle.y - radius * 0.1 }, CASTLE) +
    flagAt(beside(castle, 0.3, -1.18, 0.62))
  );
}
