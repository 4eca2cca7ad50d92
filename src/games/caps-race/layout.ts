import type { Box, Circle, Point, Spots } from '../../core/geometry';
import { at, range } from '../../core/lists';
import { COLOURS, seatColours, type Colour } from '../../core/seats';
import { capSpots, roomAt, type Camp, type CapLayout, type Place } from '../caps/layout';
import type { RuleSet } from '../options';
import { isGoal, lastCircle, raceBoardOf, trackIndex } from './board';
import { straightLayout } from './straight-layout';
import type { RaceState } from './types';

/** How much wider than tall, or taller than wide, the X may be drawn. */
const MAX_STRETCH = 1.35;

/** The rays round a yard reach this many of its radii. */
const HALO = 1.17;

/** Red's quarter, in steps between circles from the middle of the board. `reach` is half the board's side. */
const PLANS: Record<Exclude<RuleSet, 'mini'>, { reach: number; yard: Circle; arrow: Point; die: Circle }> = {
  short: {
    reach: 4.17,
    yard: { x: -3.08, y: -3.08, radius: 0.86 },
    arrow: { x: -1.93, y: -3.36 },
    die: { x: 0, y: -3.2, radius: 0.8 },
  },
  classic: {
    reach: 7.95,
    yard: { x: -1.05, y: -5.75, radius: 1.72 },
    arrow: { x: -4.4, y: -7.07 },
    die: { x: 2.25, y: -6.35, radius: 1.35 },
  },
};

/** The board is a cross on a square grid, turned by 45°. */
const onGrid = (u: number, v: number): Point => ({ x: (u - v) / Math.SQRT2, y: (u + v) / Math.SQRT2 });

const turned = (point: Point, quarters: number): Point =>
  quarters === 0 ? point : turned({ x: -point.y, y: point.x }, quarters - 1);

/** From red's start in to the middle, out along the next arm, and to that arm's tip. */
const quarterOfTrack = (arm: number): Point[] => [
  ...range(-arm, -1).map((u) => onGrid(u, -1)),
  ...range(2, arm).map((v) => onGrid(-1, -v)),
  onGrid(0, -arm),
];

export interface RaceLayout extends CapLayout {
  /** The lanes of the colours that are not in play. */
  readonly spareLanes: readonly Circle[];
  /** What everybody races to. */
  readonly castle: Circle;
  readonly isStraight?: boolean;
}

export function raceLayout(view: RaceState, box: Box): RaceLayout {
  const { seats } = view.rounds;
  const board = raceBoardOf(view);
  if (view.rules === 'mini') return straightLayout(lastCircle(board), seats, box);
  const plan = PLANS[view.rules];
  const across = Math.min(box.width, box.height * MAX_STRETCH) / (2 * plan.reach);
  const down = Math.min(box.height, box.width * MAX_STRETCH) / (2 * plan.reach);
  const step = Math.hypot(across, down) / Math.SQRT2;
  const radius = step / 2;
  const colours = seatColours(seats);

  const inBox = (point: Point, colour: Colour): Point => {
    const { x, y } = turned(point, COLOURS.indexOf(colour));
    return { x: box.width / 2 + x * across, y: box.height / 2 + y * down };
  };

  const track = COLOURS.flatMap((colour) =>
    quarterOfTrack(board.lane + 1).map((point, index): Place => {
      const place = { ...inBox(point, colour), radius, id: `track:${colour}:${index}` };
      const isStart = index === 0 && colours.includes(colour);
      return isStart ? { ...place, kind: 'start', colour } : { ...place, kind: 'circle', colour: null };
    }),
  );

  const laneOf = (colour: Colour) =>
    range(1, board.lane).map((depth): Place => {
      const kind = isGoal(board, board.track + depth) ? 'goal' : 'circle';
      return {
        ...inBox(onGrid(depth - 1 - board.lane, 0), colour),
        radius,
        id: `lane:${colour}:${depth}`,
        kind,
        colour,
      };
    });

  const fitted = (circle: Circle, colour: Colour, others: readonly Circle[]): Circle => {
    const point = inBox(circle, colour);
    return {
      ...point,
      radius: Math.min(circle.radius * step, roomAt(point, box, others), roomAt(point, box, []) / HALO),
    };
  };

  const camps = colours.map((colour, seat): Camp => {
    const yard: Place = { ...fitted(plan.yard, colour, track), id: `yard:${colour}`, kind: 'yard', colour };
    const lane = laneOf(colour);
    const lap = range(1, board.track).map((number) => at(track, trackIndex(board, seats, seat, number) ?? 0));
    const die = fitted(plan.die, colour, [...track, yard]);
    return { colour, yard, arrow: inBox(plan.arrow, colour), die, lane, house: null, route: [yard, ...lap, ...lane] };
  });

  return {
    box,
    radius,
    track,
    camps,
    castle: { x: box.width / 2, y: box.height / 2, radius: radius * 1.12 },
    spareLanes: COLOURS.filter((colour) => !colours.includes(colour)).flatMap(laneOf),
  };
}

export const raceSpots = (view: RaceState, box: Box): Spots => {
  const layout = raceLayout(view, box);
  return capSpots(layout, at(layout.camps, view.rounds.turn));
};
