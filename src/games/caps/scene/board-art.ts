import { PAINT, SHADES, type Shades } from '../../../art/palette';
import { dot, placed, ring, shape, stroke, wideSvg } from '../../../art/svg';
import { between, heading, type Box, type Circle, type Point } from '../../../core/geometry';
import { at, last, range } from '../../../core/lists';
import type { Camp, CapLayout, Place } from '../layout';
import { circlesOf } from './position';

const STONE: Shades = { light: '#fffdf6', main: '#fffdf6', dark: '#b08a55' };
const ROAD = { edge: '#b98d4f', fill: '#f2d59a', arrow: '#8a5a26' };

export const pathThrough = (points: readonly Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}`;

const turnedAt = ({ x, y }: Point, angle: number, size: number, drawing: string): string =>
  `<g transform="rotate(${angle} ${x} ${y})">${placed(x, y, size, drawing)}</g>`;

const lowered = (drop: number, drawing: string, opacity = 1): string =>
  `<g transform="translate(0 ${drop})" opacity="${opacity}">${drawing}</g>`;

/** The board itself: a rounded card with a wooden rim, lit from the middle. */
export function mat({ width, height }: Box, light: string, deep: string): string {
  const rim = Math.min(width, height) / 90;
  const card = (inset: number, drop: number, paint: string) =>
    `<rect x="${inset}" y="${inset + drop}" width="${width - 2 * inset}" height="${height - 2 * inset - rim * 0.7}" rx="${rim * 6 - inset}" fill="${paint}"/>`;
  return (
    `<radialGradient id="ground" r=".75"><stop offset=".3" stop-color="${light}"/><stop offset="1" stop-color="${deep}"/></radialGradient>` +
    card(0, rim * 0.7, '#8a5a2e') +
    card(0, 0, '#c98f52') +
    card(rim * 0.35, 0, PAINT.cream) +
    card(rim * 1.1, 0, 'url(#ground)')
  );
}

function ribbon(path: string, width: number, fill: string, edge: string): string {
  return (
    lowered(width * 0.09, stroke(path, PAINT.night, width), 0.16) +
    stroke(path, edge, width) +
    stroke(path, fill, width * 0.9)
  );
}

const chevrons = (circles: readonly Circle[], paint: string): string =>
  circles
    .slice(1)
    .map((next, index) => {
      const from = at(circles, index);
      return turnedAt(
        between(from, next, 0.5),
        heading(from, next),
        from.radius * 0.4,
        shape('M22 12 84 50 22 88Z', paint, paint, 14),
      );
    })
    .join('');

const rosette = ({ x, y, radius }: Circle): string => {
  const petals = range(0, 11).map((n) => ({
    x: x + radius * 0.79 * Math.cos((n * Math.PI) / 6),
    y: y + radius * 0.79 * Math.sin((n * Math.PI) / 6),
  }));
  return petals.map((petal) => ring(petal.x, petal.y, radius * 0.2, '#ffe14d', '#946200', radius * 0.04)).join('');
};

/** A stepping stone. It is smaller than its button, so that the ribbon and its arrows show. */
function stone(place: Place): string {
  const { x, y, kind, colour } = place;
  const { light, main, dark } = colour ? SHADES[colour] : STONE;
  const radius = place.radius * { start: 0.95, goal: 0.78, circle: 0.8, yard: 1, house: 1 }[kind];
  const line = Math.max(1, radius * 0.055);
  return (
    (kind === 'goal' ? rosette(place) : dot(x, y + radius * 0.11, radius + line / 2, dark)) +
    ring(x, y, radius, main, dark, line) +
    (colour ? ring(x, y, radius * 0.72, STONE.light, light, radius * 0.16) : '')
  );
}

function lane({ colour, route, lane }: Camp, radius: number): string {
  if (lane.length === 0) return '';
  const { main, dark } = SHADES[colour];
  const circles = route.slice(-lane.length - 1);
  return ribbon(pathThrough(circles), radius * 1.15, main, dark) + chevrons(circles, PAINT.white);
}

/** What plants must keep clear of. */
export const takenGround = (layout: CapLayout): Circle[] => [
  ...circlesOf(layout),
  ...layout.camps.flatMap(({ yard, die, house, arrow }) => [
    { ...yard, radius: yard.radius * 1.05 },
    { ...arrow, radius: layout.radius * 0.7 },
    die,
    ...(house ? [house] : []),
  ]),
];

/** The track, along the path `road`, on top of a game's own `ground`, as one picture. */
export function boardSvg(layout: CapLayout, road: string, ground: string): string {
  const { box, track, camps, radius } = layout;
  return wideSvg(
    box.width,
    box.height,
    ground,
    ribbon(road, radius * 1.5, ROAD.fill, ROAD.edge),
    ...camps.map((camp) => lane(camp, radius)),
    ...circlesOf(layout).map(stone),
    chevrons([last(track), ...track], ROAD.arrow),
  );
}
