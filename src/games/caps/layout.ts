import { distance, type Box, type Circle, type Point, type Spots } from '../../core/geometry';
import { at, range } from '../../core/lists';
import type { Colour } from '../../core/seats';
import type { Spot } from '../../learning/display';
import { circleSpot, DIE_SPOT, houseSpot } from './spots';

/** Somewhere for caps to stand. Unlike a spot's name, its id is the same on every player's turn. */
export interface Place extends Circle {
  readonly id: string;
  readonly kind: 'circle' | 'start' | 'goal' | 'yard' | 'house';
  readonly colour: Colour | null;
  /** Where there is room, a larger circle behind it on which caps stand, clear of its number. */
  readonly perch?: Circle;
}

/** One player's part of the board. */
export interface Camp {
  readonly colour: Colour;
  readonly yard: Place;
  /** Where the big arrow to her start lies. */
  readonly arrow: Point;
  /** Where the die lies on her turn. */
  readonly die: Circle;
  readonly lane: readonly Place[];
  readonly house: Place | null;
  /** Every place by the number that she gives it: her yard is 0. */
  readonly route: readonly Place[];
}

export interface CapLayout {
  readonly box: Box;
  /** Of every circle: half the way to its nearest neighbour. */
  readonly radius: number;
  /** The shared loop, in the direction of play. */
  readonly track: readonly Place[];
  /** By seat. */
  readonly camps: readonly Camp[];
}

/** The radius of the largest circle round `point` that stays in the box and off the others. */
export const roomAt = (point: Point, box: Box, others: readonly Circle[]): number =>
  others.reduce(
    (room, other) => Math.min(room, distance(point, other) - other.radius),
    Math.min(point.x, point.y, box.width - point.x, box.height - point.y),
  );

/** The numbers of the circles that a cap lands on, one for each hop; on a ring, 1 follows `last`. */
export const hopsOf = (from: number, to: number, last: number): number[] =>
  to > from ? range(from + 1, to) : [...range(from + 1, last), ...range(1, to)];

/** The circles that a cap slides over, between two indices of the track. */
export const slideOf = (track: readonly Place[], from: number, to: number): Place[] =>
  hopsOf(from + 1, to + 1, track.length).map((number) => at(track, number - 1));

export function capSpots({ camps }: CapLayout, { die, route }: Camp): Spots {
  const spots: (readonly [string, Circle])[] = [
    [DIE_SPOT, die],
    ...route.map((place, number) => [circleSpot(number), place] as const),
    ...camps.flatMap(({ house }, seat) => (house ? [[houseSpot(seat), house] as const] : [])),
  ];
  return Object.fromEntries(spots.map(([spot, { x, y, radius }]) => [spot, { x, y, radius }]));
}

/** A place and `count` more after it, on round the ring if the track is one. */
export function stretchFrom({ route, house }: Camp, place: Place, count: number): Place[] {
  const from = route.indexOf(place);
  return range(from, from + count).flatMap((n) => route[n] ?? (house ? at(route, n - route.length + 1) : []));
}

export const placeOfSpot = ({ route }: Camp, spot: Spot | undefined): Place | undefined =>
  route.find((_, number) => circleSpot(number) === spot);
