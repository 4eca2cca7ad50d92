import { between, distance, type Box, type Circle, type Point, type Spots } from '../../core/geometry';
import { at, range } from '../../core/lists';
import { allSeats, seatColour, seatColours } from '../../core/seats';
import { capSpots, roomAt, type Camp, type CapLayout, type Place } from '../caps/layout';
import { circleOwner, indexOfNumber, ringOf, startIndex, type Ring } from './board';
import type { ChaseState } from './types';

/** A ring with full corners is longer than a true circle, so its circles are larger: 2 is an ellipse. */
const SQUARENESS = 3.6;
const MAX_STRETCH = 1.7;
/** A radius, as a share of the ring's width and height together. Any more, and a ring of 12 leaves its village no room. */
const WIDEST_CIRCLE = 0.034;
const SAMPLES = 360;
/** In radii of a circle. Stacks rise above the top row. */
const MARGIN = { side: 1.22, top: 1.68 };
/** In radii of a yard. */
const HOUSE_SIZE = 0.8;
const DIE_SIZE = 0.8;

/** Evenly spaced and clockwise, from the top left corner. */
function loop(middle: Point, across: number, down: number, count: number): Point[] {
  const bulge = (value: number) => Math.sign(value) * Math.abs(value) ** (2 / SQUARENESS);
  const curve = range(0, SAMPLES).map((sample) => {
    const angle = 2 * Math.PI * (sample / SAMPLES - 3 / 8);
    return { x: middle.x + across * bulge(Math.cos(angle)), y: middle.y + down * bulge(Math.sin(angle)) };
  });
  let length = 0;
  const lengths = curve.map((point, index) => (length += distance(point, curve[index - 1] ?? point)));
  return range(0, count - 1).map((index) => {
    const wanted = (length * index) / count;
    const next = lengths.findIndex((reached) => reached > wanted);
    const share = (wanted - at(lengths, next - 1)) / (at(lengths, next) - at(lengths, next - 1));
    return between(at(curve, next - 1), at(curve, next), share);
  });
}

/** The largest share, from 0 to 1, that `fits`. */
function largest(fits: (share: number) => boolean): number {
  let share = 0;
  for (let step = 1 / 2; step > 1 / 200; step /= 2) if (fits(share + step)) share += step;
  return share;
}

function trackIn(box: Box, ring: Ring): { middle: Point; track: Place[] } {
  const width = Math.min(box.width, box.height * MAX_STRETCH);
  const height = Math.min(box.height, box.width * MAX_STRETCH);
  // The margins need the radius before the ring exists; this is within a few per cent of it.
  const widest = (width + height) * WIDEST_CIRCLE;
  const guess = Math.min(widest, (0.87 * (width + height)) / (ring.size + 5));
  const middle = { x: box.width / 2, y: (box.height + (MARGIN.top - MARGIN.side) * guess) / 2 };
  const points = loop(
    middle,
    width / 2 - MARGIN.side * guess,
    (height - (MARGIN.top + MARGIN.side) * guess) / 2,
    ring.size,
  );
  const gaps = points.map((point, index) => distance(point, at(points, (index + 1) % ring.size)));
  const radius = Math.min(widest * 1.05, Math.min(...gaps) / 2);
  const starts = allSeats(ring.seats).map((seat) => startIndex(ring, seat));
  const track = points.map((point, index): Place => {
    const owner = circleOwner(ring, index);
    const colour = owner === null ? null : seatColour(ring.seats, owner);
    return { ...point, radius, id: `track:${index}`, kind: starts.includes(index) ? 'start' : 'circle', colour };
  });
  return { middle, track };
}

const overlap = (circles: readonly Circle[]): boolean =>
  circles.some((a, index) => circles.slice(0, index).some((b) => distance(a, b) < (a.radius + b.radius) * 1.06));

export function chaseLayout(view: ChaseState, box: Box): CapLayout {
  const ring = ringOf(view);
  const { middle, track } = trackIn(box, ring);
  const { radius } = at(track, 0);
  const colours = seatColours(ring.seats);
  const numbered = (seat: number, number: number) => at(track, indexOfNumber(ring, seat, number));

  /** As near to `target` as the ring allows. */
  const inside = (target: Point, size: number, gap: number): Circle => {
    const share = largest((share) => roomAt(between(middle, target, share), box, track) >= size + gap * radius);
    return { ...between(middle, target, share), radius: size };
  };
  const village = (size: number) => {
    const yards = colours.map((_, seat) => inside(numbered(seat, 1), size, 0.75));
    const houses = colours.map((_, seat) => {
      const along = 1 + ring.size / (2 * ring.seats);
      const target = between(numbered(seat, Math.floor(along)), numbered(seat, Math.ceil(along)), 0.5);
      return inside(target, size * HOUSE_SIZE, 0.25);
    });
    // Three players leave the roomiest place off the middle.
    const taken = [...yards, ...houses, ...track];
    const places = [
      middle,
      ...track.flatMap((circle) => [0.12, 0.24, 0.36].map((share) => between(middle, circle, share))),
    ];
    const rooms = (ring.seats === 3 ? places : [middle]).map((place) => roomAt(place, box, taken));
    const room = Math.max(...rooms);
    const dieRadius = Math.max(size * DIE_SIZE, Math.min(size, room * 0.85));
    return { yards, houses, die: { ...at(places, rooms.indexOf(room)), radius: dieRadius } };
  };
  const most = Math.min(box.width, box.height) / 5;
  const share = largest((share) => {
    const { die, yards, houses } = village(share * most);
    return !overlap([die, ...yards, ...houses]);
  });
  const { die, yards, houses } = village(share * most);

  const camps = colours.map((colour, seat): Camp => {
    const yard: Place = { ...at(yards, seat), id: `yard:${colour}`, kind: 'yard', colour };
    const house: Place = { ...at(houses, seat), id: `house:${colour}`, kind: 'house', colour };
    const start = numbered(seat, 1);
    const arrow = between(start, yard, (1.45 * radius) / distance(start, yard));
    const route = [yard, ...range(1, ring.size).map((number) => numbered(seat, number))];
    return { colour, yard, arrow, die, lane: [], house, route };
  });
  return { box, radius, track, camps };
}

export const chaseSpots = (view: ChaseState, box: Box): Spots => {
  const layout = chaseLayout(view, box);
  return capSpots(layout, at(layout.camps, view.rounds.turn));
};
