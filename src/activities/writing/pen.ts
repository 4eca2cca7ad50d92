import type { Point } from '../../core/geometry';
import { at, last, range, sum } from '../../core/lists';
import type { Entry } from '../../learning/answers';
import { DIRECTIONS, MIRRORED, UNREAD, type Direction, type Pen } from '../../learning/answers/stroke';
import { STEERED, type Figure, type Stroke } from './numerals';
import { lengthOf, mirrored, readFigure } from './reading';

/** Ink is a list of x and y. Each stroke opens with one of these, in place of both. */
const [BY_FINGER, BY_KEYS] = [-1, -2];

const [LEFT, RIGHT, TOP, BOTTOM, STEP] = [32, 68, 14, 86, 36];
const STEPS: Readonly<Record<Direction, Point>> = {
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

const MOST = { strokes: 5, steps: 14, length: 700 };

export function figureOf(ink: Entry): Figure {
  const strokes: Point[][] = [];
  for (let n = 0; n + 1 < ink.length; n += 2) {
    if (at(ink, n) < 0) strokes.push([]);
    else strokes[strokes.length - 1]?.push({ x: at(ink, n), y: at(ink, n + 1) });
  }
  return strokes;
}

export const startOf = (digit: number): Point => ({ x: at(STEERED, digit).startsWith('L') ? LEFT : RIGHT, y: TOP });

const stepsOf = (digit: number): Direction[] =>
  Array.from(at(STEERED, digit).slice(2)).flatMap((letter) =>
    DIRECTIONS.filter((direction) => direction.startsWith(letter)),
  );

const moved = ({ x, y }: Point, direction: Direction): Point => ({
  x: x + STEP * STEPS[direction].x,
  y: y + STEP * STEPS[direction].y,
});

const steered = (digit: number): Stroke =>
  stepsOf(digit).reduce((path, direction) => [...path, moved(last(path), direction)], [startOf(digit)]);

/** The lines of the grid that a path has been along, in any order. */
const linesOf = (path: Stroke): string =>
  [...new Set(path.slice(1).map(({ x, y }, n) => `${x + at(path, n).x} ${y + at(path, n).y}`))].sort().join();

function readSteered(wanted: number, path: Stroke): number {
  const isLike = (figure: Stroke, digit: number) => linesOf(figure) === linesOf(steered(digit));
  if (isLike(path, wanted)) return wanted;
  return isLike(at(mirrored([path]), 0), wanted)
    ? MIRRORED
    : (range(0, 9).find((digit) => isLike(path, digit)) ?? UNREAD);
}

const isSteered = (ink: Entry) => ink[0] === BY_KEYS;
const pathOf = (digit: number, ink: Entry): Stroke => (isSteered(ink) ? at(figureOf(ink), 0) : [startOf(digit)]);

/** Keys and a finger do not share a numeral: each wipes the other's ink. */
export const PEN: Pen = {
  step(digit, ink, direction) {
    const path = pathOf(digit, ink);
    const next = moved(last(path), direction);
    const isOnSlate = next.x >= LEFT && next.x <= RIGHT && next.y >= TOP && next.y <= BOTTOM;
    return isOnSlate ? [BY_KEYS, BY_KEYS, ...[...path, next].flatMap(({ x, y }) => [x, y])] : null;
  },
  stroke(ink, points) {
    const isStroke = points.length >= 4 && points.length % 2 === 0 && points.every((n) => n >= 0 && n <= 100);
    return isStroke ? [...(isSteered(ink) ? [] : ink), BY_FINGER, BY_FINGER, ...points] : null;
  },
  read: (digit, ink) => (isSteered(ink) ? readSteered(digit, pathOf(digit, ink)) : readFigure(digit, figureOf(ink))),
  next: (digit, ink) => stepsOf(digit)[pathOf(digit, ink).length - 1] ?? null,
  isFull(ink) {
    const figure = figureOf(ink);
    return isSteered(ink)
      ? at(figure, 0).length > MOST.steps
      : figure.length >= MOST.strokes || sum(figure.map(lengthOf)) > MOST.length;
  },
};
