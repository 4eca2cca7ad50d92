import { range } from '../../core/lists';
import type { Strip, Walk } from '../answers';
import type { Aid, Equation, Spot } from '../display';
import { solved } from '../equations';
import type { Question, Slips } from '../prompt';
import { LARGEST_NUMBER } from '../prompt-spec';
import type { Level } from '../skills';
import { say } from './words';

/** As many cells as fit in one row on a phone. */
export const STRIP_ROW = 11;

export const TO_TEN: Strip = { from: 0, to: 10 };

/** It ends eight past `origin` whatever is added, so its length gives nothing away. */
export function stripAround(origin: number, cells = STRIP_ROW): Strip & { readonly origin: number } {
  const from = Math.max(0, origin + 9 - cells);
  return { from, to: Math.max(origin + 8, STRIP_ROW - 1), origin };
}

/** Whole rows of keys from zero, as far as her level goes, that reach past `answer` and hold the other `numbers`. */
export function keysFor(level: Level, answer: number, numbers: readonly number[] = []): Strip {
  const rows = Math.ceil((Math.max(answer + 1, ...numbers) + 1) / STRIP_ROW);
  return { from: 0, to: Math.min(LARGEST_NUMBER[level], rows * STRIP_ROW - 1) };
}

/** One row of the strip where that is enough, so that its length tells nothing. */
export function walkFrom(origin: number, until: number): Walk & { readonly until: number } {
  const steps = STRIP_ROW - 1;
  if (until >= origin) return { from: origin, to: Math.max(origin + steps, until), origin, until, direction: 1 };
  const from = Math.max(0, Math.min(origin - steps, until));
  return { from, to: Math.max(origin, from + steps), origin, until, direction: -1 };
}

/** Things on the board that she can touch, one by one, to count them. */
export interface Things {
  readonly spots: readonly Spot[];
  /** Draws them, where they are not pieces of the game. */
  readonly aid?: Aid;
}

export const thingsIn = (aid: Aid, count: number): Things => ({
  aid,
  spots: range(0, count - 1).map((index) => `count:${index}`),
});

/** Counting together from zero, on the very things where there are any. */
export function countAll(count: number, things?: Things): Question['together'] {
  const spots = things && Object.fromEntries(things.spots.map((spot, index) => [index + 1, spot]));
  return { say: say('together.count'), walk: { ...walkFrom(0, count), ...(spots && { spots }) } };
}

interface NumberQuestion extends Pick<Question, 'ask' | 'hint' | 'together'> {
  readonly answer: number;
  readonly strip: Strip;
  readonly slips?: Slips;
  readonly things?: Things;
  /** What the guide fills in when she shows the answer, if the question has no equation of its own. */
  readonly equation?: Equation;
}

/** She taps a number. */
export function numberQuestion({ answer, strip, slips = [], equation, ...help }: NumberQuestion): Question {
  return {
    ...help,
    input: { kind: 'pick', ...strip },
    answers: [answer],
    slips: slips.filter((slip) => slip.answer !== answer && slip.answer >= strip.from && slip.answer <= strip.to),
    shown: { say: say('shown.number', { number: answer }), ...solved(equation ?? help.ask.equation, answer) },
  };
}
