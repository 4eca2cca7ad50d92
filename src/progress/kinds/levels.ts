import * as v from 'valibot';
import type { Estimate } from '../../learning/estimates';
import { masterySchema } from '../../learning/mastery';
import { greater, type Format } from '../records/format';

/** Estimates that came without their answers. For the skills that they name, they stand for every answer before `stamp`. */
export interface Baseline {
  readonly stamp: number;
  readonly estimates: Readonly<Record<string, Estimate>>;
}

const figure = v.pipe(v.number(), v.finite());

export const baselineFields = {
  stamp: v.pipe(figure, v.minValue(0), v.maxValue(1e11)),
  estimates: v.record(
    v.string(),
    v.looseObject({
      rating: figure,
      seen: figure,
      at: v.exactOptional(figure),
      mastery: v.exactOptional(masterySchema),
    }),
  ),
};

const baseline = v.object(baselineFields);

/** The latest that a host has handed back, or that stand for sessions which have gone to a file. */
export const BASELINE: Format<Baseline> = {
  kind: 'levels',
  version: 1,
  encode: ({ stamp, estimates }) => [stamp, estimates],
  decode: ([stamp, estimates]) => v.parse(baseline, { stamp, estimates }),
  join: (a, b) => (a.stamp === b.stamp ? greater(a, b) : a.stamp > b.stamp ? a : b),
};
