import { at } from '../../core/lists';
import type { Attempt } from '../../learning/attempt';
import type { Address } from '../records/keys';
import { pack, unpack } from '../records/packing';

/** Its skill, level, outcome and slips may be those of a later version. */
export interface StoredAttempt extends Omit<Attempt, 'skill' | 'level' | 'outcome' | 'slips' | 'chances'> {
  readonly skill: string;
  readonly level: number;
  readonly outcome: string;
  readonly slips: readonly string[];
  readonly chances: readonly string[];
  /** Its place in the child's history: `at`, or just past all that the device knew of her. */
  readonly stamp: number;
}

/**
 * Each word is ids with spaces between: a skill and a kind, an outcome and its slips, or the chances of slips. The
 * numbers refer to the words by place. `others` holds, by index, any fields beyond those.
 */
export type PackedAttempts = [words: string[], numbers: string, others: Record<string, object>];

/** The year 2286: a later time is damage, and would not make a date. */
export const LAST_SECOND = 1e10;

export function packAttempts(attempts: readonly StoredAttempt[], start: number): PackedAttempts {
  const words: string[] = [];
  const others: Record<string, object> = {};
  const word = (text: string) => (words.includes(text) ? words.indexOf(text) : words.push(text) - 1);
  let before = { index: -1, at: start, stamp: start };
  const packed = attempts.flatMap((attempt) => {
    const {
      index,
      at,
      stamp,
      kind,
      skill,
      level,
      outcome,
      numbers,
      expected,
      given,
      slips,
      chances,
      choices = 0,
      ...rest
    } = attempt;
    const more = Object.entries<unknown>(rest).filter(
      ([field, value]) => field !== 'child' && field !== 'session' && value !== undefined,
    );
    if (more.length > 0) others[index] = Object.fromEntries(more);
    const steps = [index - before.index, at - before.at, stamp - at - (before.stamp - before.at)];
    before = attempt;
    const ids = [[skill, kind], [outcome, ...slips], chances].map((some) => word(some.join(' ')));
    return [...steps, ...ids, level, numbers.length, ...numbers, expected, given.length, ...given, choices];
  });
  return [words, pack(packed), others];
}

/** Reads packed numbers one after another. */
export function readerOf(packed: string) {
  const numbers = unpack(packed);
  let cursor = 0;
  const next = () => at(numbers, cursor++);
  function list(): number[] {
    const length = next();
    if (length < 0) throw new RangeError('A list has no length');
    return numbers.slice(cursor, (cursor += length));
  }
  return { next, list, hasMore: () => cursor < numbers.length };
}

export function checkSteps(indexStep: number, second: number): void {
  if (indexStep < 1 || second < 0 || second > LAST_SECOND) throw new RangeError('An attempt is out of order');
}

export function unpackAttempts(
  [words, packed, others]: PackedAttempts,
  { child, name }: Address,
  start: number,
  version: number,
) {
  const { next, list, hasMore } = readerOf(packed);
  const lists = words.map((word) => (word === '' ? [] : word.split(' ')));
  const splits = lists.map(([first = '', ...rest]) => ({ first, rest, restText: rest.join(' ') }));
  const attempts: StoredAttempt[] = [];
  for (let index = -1, second = start, lead = 0; hasMore();) {
    const step = next();
    index += step;
    second += next();
    lead += next();
    checkSteps(step, second);
    const [task, ending] = [at(splits, next()), at(splits, next())];
    // One literal, and a spread only where it is needed, since a class report builds hundreds of thousands.
    const attempt: { -readonly [Field in keyof StoredAttempt]: StoredAttempt[Field] } = {
      session: name,
      index,
      child,
      at: second,
      stamp: second + lead,
      kind: task.restText,
      skill: task.first,
      outcome: ending.first,
      slips: ending.rest,
      chances: at(lists, next()),
      level: next(),
      numbers: list(),
      expected: next(),
      given: list(),
    };
    const choices = version > 2 ? next() : 0;
    if (choices > 0) attempt.choices = choices;
    attempts.push(others[index] ? { ...others[index], ...attempt } : attempt);
  }
  return attempts;
}
