import * as v from 'valibot';
import type { CheckAnswer } from '../../learning/check';
import { bySkill } from '../../learning/skills';
import { greater, type Format } from '../records/format';
import type { Baseline } from './levels';

/** One finished check. It stands apart from the visit, which may move to the archive or stay on another tablet. */
export interface CheckRecord {
  /** Seconds since 1970. */
  readonly at: number;
  /** Her age then, if it was known. */
  readonly age: number | null;
  /** The rating that it started from. */
  readonly expected: number;
  readonly answers: readonly CheckAnswer[];
  /** Where it placed a new child, and from which point of her history. Null when she was known well enough. */
  readonly placed: readonly [rating: number, stamp: number] | null;
}

export const baselinesIn = ({ placed }: CheckRecord): Baseline[] =>
  placed ? [{ stamp: placed[1], estimates: bySkill(() => ({ rating: placed[0], seen: 1 })) }] : [];

const figure = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const answer = v.tuple([v.string(), v.string(), figure(99), figure(0.99), v.picklist([0, 1])]);
const stored = v.tuple([
  figure(1e10),
  v.nullable(figure(200)),
  figure(99),
  v.array(answer),
  v.nullable(v.tuple([figure(99), figure(1e11)])),
]);

/** Its name is the session's id. */
export const CHECK: Format<CheckRecord> = {
  kind: 'check',
  version: 1,
  encode: ({ at, age, expected, answers, placed }) => [
    at,
    age,
    expected,
    answers.map(({ form, skill, level, guess, isRight }) => [form, skill, level, guess, Number(isRight)]),
    placed,
  ],
  decode(parts) {
    const [at, age, expected, packed, placed] = v.parse(stored, parts);
    const answers = packed.map(([form, skill, level, guess, right]) => ({
      form,
      skill,
      level,
      guess,
      isRight: right === 1,
    }));
    return { at, age, expected, answers, placed };
  },
  join: greater,
};
