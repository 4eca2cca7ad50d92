import { beside, type Circle, type Point } from '../../core/geometry';
import { range } from '../../core/lists';
import type { Answer } from '../../learning/answers';
import { addSpot } from '../../learning/answers/heap';
import { cardSpot } from '../questions';
import type { Work } from '../task';
import type { Thing } from './thing';

/** The first `count` places of a grid that holds `room`, filled row by row from the left, round a middle. */
export function grid(count: number, middle: Point, pitch: number, columns = 5, room = count): Circle[] {
  const [across, rows] = [Math.min(columns, room), Math.ceil(room / columns)];
  return range(0, count - 1).map((n) => ({
    x: middle.x + ((n % columns) - (across - 1) / 2) * pitch,
    y: middle.y + (Math.floor(n / columns) - (rows - 1) / 2) * pitch,
    radius: pitch * 0.46,
  }));
}

export const row = (count: number, middle: Point, pitch: number): Circle[] =>
  grid(count, middle, pitch, Math.max(1, count));

/** Things that are alike, named `name:0`, `name:1` and so on. */
export const alike = (name: string, places: readonly Circle[], look: Omit<Thing, 'id' | keyof Circle>): Thing[] =>
  places.map((place, n) => ({ id: `${name}:${n}`, ...place, ...look }));

/** Dashed rings that show where things belong. */
export const places = (name: string, circles: readonly Circle[]): Thing[] =>
  alike(`${name}-place`, circles, { art: 'place', layer: 1.5, isScenery: true });

/** Each thing gets its number in the count, as fast as they can be said. */
export const numbered = (things: readonly Thing[], first = 1, step = 1): Thing[] =>
  things.map((thing, n) => ({
    id: `badge-${thing.id}`,
    art: 'badge',
    ...beside(thing, 0.62, -0.68, Math.min(0.62, 3 / thing.radius)),
    label: first + n * step,
    layer: 10,
    delay: 400 + 140 * n,
  }));

export const scenery = (art: string, x: number, y: number, radius: number, layer = 1): Thing => ({
  id: art,
  art,
  x,
  y,
  radius,
  layer,
  isScenery: true,
});

/** A basket that never empties. */
export function supply(art: string, middle: Point, pile = 0, radius = 5.6): Thing[] {
  const peeping = row(3, { x: middle.x, y: middle.y - 3.4 }, 8.6).map((place, n) => ({
    ...place,
    y: place.y - (n % 2) * 1.6,
    radius,
  }));
  return [
    ...alike(`supply${pile}`, peeping, { art, spot: addSpot(pile), layer: 3 }),
    { ...scenery('basket', middle.x, middle.y + 3.6, 15.5, 4), id: `basket${pile}` },
  ];
}

/** The button that hands her answer in. */
export const tick = (x: number, y: number, { state }: Work): Thing[] =>
  state === 'open' ? [{ id: 'tick', art: 'tick', x, y, radius: 7.5, spot: 'done', layer: 5 }] : [];

/** How many she has laid out for a question of the heap kind, whether it is open or answered. */
export function heapOf({ entry, answers }: Work, start: number, question = 0): number {
  const answer = answers[question];
  if (typeof answer === 'number') return answer;
  return answers.length === question ? (entry[0] ?? start) : start;
}

const listOf = (answer: Answer | undefined): readonly number[] =>
  typeof answer === 'number' ? [answer] : (answer ?? []);

/** The cards that lie in the gaps: those she has laid, or her right answer, or for a moment her wrong one. */
export const laidOf = ({ entry, answers, wrong }: Work, isTrying: boolean, question = 0): readonly number[] =>
  answers.length < question ? [] : listOf(answers[question] ?? (isTrying ? wrong[wrong.length - 1] : entry));

/** Cards in a row, of which the `laid` ones have gone to the `gaps`. One that was wrong by itself grows pale. */
export function cards(
  values: readonly number[],
  homes: readonly Circle[],
  { laid, gaps, work }: { readonly laid: readonly number[]; readonly gaps: readonly Circle[]; readonly work: Work },
  look: (value: number) => Pick<Thing, 'art'> & Partial<Thing> = (label) => ({ art: 'card', label }),
): Thing[] {
  return values.flatMap((value, n) => {
    const gap = gaps[laid.indexOf(value)];
    const place = gap ?? homes[n];
    const alpha = !gap && (work.wrong.includes(value) || work.state === 'solved') ? 0.35 : 1;
    return place ? { id: cardSpot(value), spot: cardSpot(value), layer: 6, alpha, ...place, ...look(value) } : [];
  });
}
