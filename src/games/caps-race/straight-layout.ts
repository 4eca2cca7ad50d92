import { beside, between, distance, type Box } from '../../core/geometry';
import { at, last, range } from '../../core/lists';
import { seatColours } from '../../core/seats';
import type { Camp, Place } from '../caps/layout';
import type { RaceLayout } from './layout';

/** One row of circles from left to right, with the yards at its start, the castle at its end and the die below. */
export function straightLayout(length: number, seats: number, box: Box): RaceLayout {
  const { width, height } = box;
  const radius = Math.min(width / (length + 0.7) / 2, height * 0.085);
  const left = (width - 2 * radius * (length - 1)) / 2;
  const y = height * 0.57;
  const track = range(1, length).map((number): Place => {
    const kind = number === length ? 'goal' : 'circle';
    const circle = { x: left + 2 * radius * (number - 1), y, radius };
    return { ...circle, id: `track:${number}`, kind, colour: null, perch: beside(circle, 0, -1.55, 1.5) };
  });

  const size = Math.min(width * (seats > 2 ? 0.108 : 0.122), height * 0.135);
  const [top, bottom] = [y - radius * 3.6 - size * 1.3, y + radius * 1.7 + size * 1.45];
  const dieRadius = Math.min(width * 0.135, (height - y - radius * 1.7) * 0.44);
  const die = { x: width * (seats > 3 ? 0.72 : 0.6), y: (y + radius * 1.7 + height) / 2, radius: dieRadius };
  const camps = seatColours(seats).map((colour, seat): Camp => {
    const x = Math.max(0, left - radius * 2) + size * (1.3 + 2.3 * Math.floor(seat / 2));
    const level = seat % 2 === 0 ? Math.max(size * 1.2, top) : Math.min(height - size * 1.2, bottom);
    const yard: Place = { x, y: level, radius: size, id: `yard:${colour}`, kind: 'yard', colour };
    const start = at(track, 0);
    // A yard that is further along points straight at the road, which leads back to the start.
    const towards = seat < 2 ? start : { x: x - size * 0.9, y };
    const arrow = between(yard, towards, (size * 1.3) / distance(yard, towards));
    return { colour, yard, arrow, die, lane: [], house: null, route: [yard, ...track] };
  });

  const flagTop = Math.max(radius * 4.4, width * 0.13);
  const tall = Math.min(width * 0.15, (y - flagTop) / 2.15);
  const castle = { x: Math.min(last(track).x, width - tall * 1.08), y: y - flagTop - tall * 0.85, radius: tall };
  return { box, radius, track, camps, castle, spareLanes: [], isStraight: true };
}
