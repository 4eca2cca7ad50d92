import { between, boundsOf, distance, type Point } from '../../core/geometry';
import { at, last, range, sum } from '../../core/lists';
import { MIRRORED, UNREAD } from '../../learning/answers/stroke';
import { NUMERALS, type Figure, type Stroke } from './numerals';

const HEIGHT = 76;
const SAMPLE_GAP = 4;
/** Smaller ink is a smudge. */
const LEAST_HEIGHT = 22;
/** How far ink may stray from a numeral, in hundredths of the slate, and by how much another may fit it better. */
const FARTHEST = 15;
const FAVOUR = 1.22;
/** Ink may go over a line again, but a scribble that covers the numeral is far longer. */
const LONGEST = 1.5;
/** No numeral has more sharp corners than this, and a scribble is all corners. */
const MOST_CORNERS = 3;

export const lengthOf = (stroke: Stroke): number =>
  sum(stroke.slice(1).map((point, n) => distance(at(stroke, n), point)));

/** Points at even steps along a stroke, both ends included. */
export function resampled(stroke: Stroke, count: number): Point[] {
  const step = lengthOf(stroke) / (count - 1);
  let [piece, passed] = [0, 0];
  return range(0, count - 1).map((n) => {
    for (; piece + 1 < stroke.length; piece++) {
      const length = distance(at(stroke, piece), at(stroke, piece + 1));
      if (length > 0 && passed + length >= n * step)
        return between(at(stroke, piece), at(stroke, piece + 1), (n * step - passed) / length);
      passed += length;
    }
    return last(stroke);
  });
}

const boxOf = (figure: Figure) => boundsOf(figure.flat().map((point) => ({ ...point, radius: 0 })));

/** Brought to one height, and to the width of `like` as far as that does not turn a line into a loop. */
function fitted(figure: Figure, like = figure): Figure {
  const [box, model] = [boxOf(figure), boxOf(like)];
  const down = HEIGHT / box.height;
  const across = Math.min(
    1.6 * down,
    Math.max(0.6 * down, ((HEIGHT / model.height) * model.width) / Math.max(1, box.width)),
  );
  return figure.map((stroke) =>
    stroke.map(({ x, y }) => ({ x: (x - box.x - box.width / 2) * across, y: (y - box.y) * down })),
  );
}

const samplesOf = (figure: Figure) =>
  figure.flatMap((stroke) => resampled(stroke, 2 + Math.floor(lengthOf(stroke) / SAMPLE_GAP)));

/** The mean gap from these points to those, and half of nearly the largest, so that a missing line counts. */
function gap(these: readonly Point[], those: readonly Point[]): number {
  const gaps = these.map((point) => Math.min(...those.map((other) => distance(point, other)))).sort((a, b) => a - b);
  return sum(gaps) / gaps.length + at(gaps, Math.floor(gaps.length * 0.93)) / 2;
}

function cornersIn(stroke: Stroke): number {
  const points = resampled(stroke, 2 + Math.floor(lengthOf(stroke) / SAMPLE_GAP));
  // Where it turns back on itself, the points a little before and after lie close together.
  const isSharp = points.slice(6).map((after, n) => distance(at(points, n), after) < 3.4 * SAMPLE_GAP);
  return isSharp.filter((sharp, n) => sharp && !isSharp[n - 1]).length;
}

function misfit(ink: Figure, numeral: Figure): number {
  const [hers, model] = [fitted(ink, numeral), fitted(numeral)];
  if (sum(hers.map(lengthOf)) > LONGEST * sum(model.map(lengthOf))) return Infinity;
  const [a, b] = [samplesOf(hers), samplesOf(model)];
  return Math.max(gap(a, b), gap(b, a));
}

export const mirrored = (figure: Figure): Figure =>
  figure.map((stroke) => stroke.map(({ x, y }) => ({ x: 100 - x, y })));

/** Only its shape counts: not where it is, how large, or in which order or direction it was drawn. */
export function readFigure(wanted: number, ink: Figure): number {
  if (ink.length === 0 || boxOf(ink).height < LEAST_HEIGHT) return UNREAD;
  if (sum(fitted(ink).map(cornersIn)) > MOST_CORNERS) return UNREAD;
  const best = (figure: Figure, digit: number) =>
    Math.min(...at(NUMERALS, digit).map((numeral) => misfit(figure, numeral)));
  const misfits = range(0, 9).map((digit) => best(ink, digit));
  const backwards = best(mirrored(ink), wanted);
  const nearest = Math.min(...misfits, backwards);
  if (nearest > FARTHEST) return UNREAD;
  if (at(misfits, wanted) <= Math.min(FARTHEST, FAVOUR * nearest + 1)) return wanted;
  return backwards <= FAVOUR * nearest ? MIRRORED : misfits.indexOf(nearest);
}
