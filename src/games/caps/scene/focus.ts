import type { Circle } from '../../../core/geometry';
import { at } from '../../../core/lists';
import type { Marks } from '../../../learning/display';
import { capSpots, placeOfSpot, stretchFrom, type Camp, type CapLayout } from '../layout';

/** In CSS pixels. Below the first radius the camera comes closer, until circles have the second. */
const [SMALL_CIRCLE, FINGER] = [21, 26];
/** The camera shows this many circles ahead of a count, whatever the roll, so that it gives no answer away. */
export const AHEAD = 7;

export const closestZoomOn = ({ radius }: CapLayout): number => (radius < SMALL_CIRCLE ? FINGER / radius : 1);

/** Some circles, with room round them and for the caps that stand there. */
export function withRoom({ radius, track }: CapLayout, circles: readonly Circle[]): Circle[] {
  const height = at(track, 0).perch ? 3.4 : 0.8;
  return circles.flatMap((circle) => [
    { ...circle, radius: circle.radius + radius / 2 },
    { ...circle, y: circle.y - radius * height, radius },
  ]);
}

/** What the camera must show of a prompt or a choice. */
export function markedCircles(layout: CapLayout, camp: Camp, { lit = [], ghost, cursor }: Marks): Circle[] {
  const spots = capSpots(layout, camp);
  const [start, reached] = [placeOfSpot(camp, ghost ?? cursor), placeOfSpot(camp, cursor)];
  return withRoom(layout, [
    ...lit.flatMap((spot) => spots[spot] ?? []),
    ...(start ? stretchFrom(camp, start, AHEAD) : []),
    ...(reached ? stretchFrom(camp, reached, 1) : []),
  ]);
}
