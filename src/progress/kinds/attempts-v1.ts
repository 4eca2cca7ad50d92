import { at } from '../../core/lists';
import type { Address } from '../records/keys';
import { checkSteps, readerOf, type StoredAttempt } from './packed-attempts';

// Version 1 names each of these by its place.
const SKILLS = ['pips', 'sort', 'count', 'count-on', 'add', 'subtract', 'compare'];
const OUTCOMES = ['first-try', 'hinted', 'shown', 'helped'];
const LEVEL_COUNT = 6;
const SLIPS = [
  'counted-start',
  'entry',
  'overshot',
  'restarted',
  'backwards',
  'decade',
  'swapped-digits',
  'counted-tokens',
  'no-take-away',
  'took-strengths',
  'left-out-hair',
];

/** A year's attempts have only a few different lists of slips, so they share them. */
const slipsByMask = new Map<number, readonly string[]>();

function slipsIn(mask: number): readonly string[] {
  const slips = slipsByMask.get(mask) ?? SLIPS.filter((_, bit) => (mask >> bit) & 1);
  slipsByMask.set(mask, slips);
  return slips;
}

/** An attempt whose details were moved out to a file has no kind: a negative number in its place holds the slips. */
export function unpackAttemptsV1(kinds: readonly string[], packed: string, { child, name }: Address, start: number) {
  const { next, list, hasMore } = readerOf(packed);
  const attempts: StoredAttempt[] = [];
  for (let index = -1, second = start; hasMore();) {
    const step = next();
    index += step;
    second += next();
    checkSteps(step, second);
    const what = next();
    const kind = next();
    const isWhole = kind >= 0;
    const numbers = isWhole ? list() : [];
    const expected = isWhole ? next() : 0;
    const given = isWhole ? list() : [];
    attempts.push({
      session: name,
      index,
      child,
      at: second,
      stamp: second,
      kind: isWhole ? at(kinds, kind) : '',
      skill: at(SKILLS, Math.floor(what / OUTCOMES.length / LEVEL_COUNT)),
      outcome: at(OUTCOMES, what % OUTCOMES.length),
      slips: slipsIn(isWhole ? next() : -1 - kind),
      chances: isWhole ? slipsIn(next()) : [],
      level: (Math.floor(what / OUTCOMES.length) % LEVEL_COUNT) + 1,
      numbers,
      expected,
      given,
    });
  }
  return attempts;
}
