import { PAINT, SHADES } from '../../../art/palette';
import { houseSvg } from '../../../art/pieces';
import { placed, ring, shape, stroke, withOwnIds } from '../../../art/svg';
import { between, distance, type Circle } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import type { Camp, CapLayout } from '../../caps/layout';
import { mat, pathThrough, takenGround } from '../../caps/scene/board-art';
import { garden, MEADOW, POND } from '../../caps/scene/plants';

/** A smooth loop through the circles. */
export function chaseRoad({ track }: CapLayout): string {
  const curves = track.map((_, index) => {
    const point = (offset: number) => at(track, (index + offset + track.length) % track.length);
    const handle = (from: number, towards: number) => {
      const [here, ahead, behind] = [point(from), point(from + towards), point(from - towards)];
      return `${here.x + (ahead.x - behind.x) / 6} ${here.y + (ahead.y - behind.y) / 6}`;
    };
    return `C${handle(0, 1)} ${handle(1, -1)} ${point(1).x} ${point(1).y}`;
  });
  return `${pathThrough(track.slice(0, 1))}${curves.join('')}Z`;
}

/** Stepping stones from a yard to its house. */
function stones({ yard, house }: Camp): Circle[] {
  if (!house) return [];
  const count = Math.round(distance(yard, house) / (house.radius * 0.34));
  return range(1, count).map((n) => ({ ...between(yard, house, n / count), radius: house.radius * 0.11 }));
}

function homestead(camp: Camp): string {
  const { house, colour } = camp;
  if (!house) return '';
  const { x, y, radius } = house;
  const { light, main } = SHADES[colour];
  const size = radius * 1.45;
  return (
    stones(camp)
      .map((stone) => ring(stone.x, stone.y, stone.radius, light, main, radius * 0.035))
      .join('') +
    ring(x, y, radius * 0.95, PAINT.cream, main, radius * 0.05) +
    placed(x, y - radius * 1.02 + size / 2, size, withOwnIds(houseSvg(colour), colour))
  );
}

/** A village on an island in a pond; the track runs along the shore. */
export function chaseGround(layout: CapLayout): string {
  const { box, track, radius, camps } = layout;
  const shore = chaseRoad(layout);
  const middle = { x: box.width / 2, y: box.height / 2 };
  const isAshore = (plot: Circle) => {
    const nearest = track.reduce((a, b) => (distance(a, plot) < distance(b, plot) ? a : b));
    return distance(plot, middle) < distance(nearest, middle);
  };
  const taken = [...takenGround(layout), ...camps.flatMap(stones)];
  return (
    mat(box, '#b5e6f7', '#7cc8ee') +
    `<g opacity=".5">${stroke(shore, '#fff', radius * 2.4)}</g>` +
    `<radialGradient id="lawn"><stop stop-color="#d6f0a8"/><stop offset="1" stop-color="#a2d878"/></radialGradient>` +
    shape(shore, 'url(#lawn)', '#a2d878', radius * 2.1) +
    garden(box, taken, POND, (plot) => !isAshore(plot)) +
    garden(box, taken, MEADOW, isAshore) +
    camps.map(homestead).join('')
  );
}
