import { PAINT } from '../../../art/palette';
import { DAISY, PINK, TREES } from '../../../art/plants';
import { dot, highlight, shadow, shape, stroke } from '../../../art/svg';
import { beside } from '../../../core/geometry';
import { at, last } from '../../../core/lists';
import { mat, pathThrough, takenGround } from '../../caps/scene/board-art';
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

export const raceRoad = ({ track, isStraight }: RaceLayout): string => pathThrough(track) + (isStraight ? '' : 'Z');

/** Footpaths lead from the yards to the first circle, and from the last, under its flag, up to the castle. */
function straightGround(layout: RaceLayout): string {
  const { box, radius, track, camps, castle } = layout;
  const [start, goal] = [at(track, 0), last(track)];
  const footpaths = [
    ...camps.map(({ yard }) => `M${yard.x} ${yard.y}Q${start.x} ${(yard.y + start.y) / 2} ${start.x} ${start.y}`),
    `M${goal.x} ${goal.y}Q${castle.x} ${goal.y - radius} ${castle.x} ${castle.y + castle.radius * 0.7}`,
  ].join('');
  const verge = track.map((circle) => beside(circle, 0, -0.5, 1.7));
  return (
    mat(box, '#c9ec9c', '#9bd474') +
    `<g opacity=".55">${stroke(raceRoad(layout), '#e3f6bd', radius * 2.6)}</g>` +
    garden(box, [...takenGround(layout), ...verge, beside(castle, 0, 0, 1.1)], MEADOW) +
    stroke(footpaths, '#ecd9a0', radius * 0.9) +
    sown(castle, CASTLE)
  );
}

/** A meadow, with a mown cross under the track and flower beds for the lanes that nobody uses. */
export function raceGround(layout: RaceLayout): string {
  const { box, radius, spareLanes, camps, castle } = layout;
  if (layout.isStraight) return straightGround(layout);
  const cross = raceRoad(layout);
  return (
    mat(box, '#c9ec9c', '#9bd474') +
    `<g opacity=".55">${stroke(cross, '#e3f6bd', radius * 2.5)}</g>` +
    shape(cross, '#7cc262', 'none') +
    garden(box, [...takenGround(layout), ...spareLanes, castle], MEADOW) +
    // The die's dish hides the tree that it lies on.
    camps.map(({ die }, seat) => sown({ ...die, radius: die.radius * 0.72 }, at(TREES, seat % TREES.length))).join('') +
    spareLanes.map((bed, index) => sown({ ...bed, radius: radius * 0.62 }, index % 2 === 0 ? DAISY : PINK)).join('') +
    sown({ ...castle, y: castle.y - radius * 0.1 }, CASTLE)
  );
}
