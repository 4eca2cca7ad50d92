import * as v from 'valibot';
import { startingEstimates, type Estimates } from '../learning/estimates';
import { bySkill } from '../learning/skills';
import { greater, type Format } from './records';

/** A completed lesson. The key says it all, so the home screen learns of it without reading a single answer. */
export const DONE: Format<true> = { kind: 'done', encode: () => [], decode: () => true, join: () => true };

/** Levels that came without their attempts, by a code or from a host. They stand for every attempt before `at`. */
export interface Baseline {
  readonly at: number;
  readonly estimates: Estimates;
}

const figure = v.pipe(v.number(), v.finite());
const stored = v.tuple([figure, v.record(v.string(), v.record(v.string(), figure))]);

export const BASELINE: Format<Baseline> = {
  kind: 'levels',
  encode: ({ at, estimates }) => [at, estimates],
  decode(fields) {
    const [at, given] = v.parse(stored, fields);
    const fresh = startingEstimates(null);
    return { at, estimates: bySkill((skill) => ({ ...fresh[skill], ...given[skill] })) };
  },
  join: (a, b) => (a.at === b.at ? greater(a, b) : a.at > b.at ? a : b),
};
