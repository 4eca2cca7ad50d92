import * as v from 'valibot';
import { at, sum, unique } from '../core/lists';
import { OUTCOMES, type Attempt } from '../learning/attempt';
import type { Visit } from '../learning/progress';
import { LEVELS, SKILLS } from '../learning/skills';
import { SLIPS, type Slip } from '../learning/slips';
import { pack, unpack } from './packing';
import type { Address } from './keys';
import { greater, type Format } from './records';

/** All that one child did in one session. Either part may be stored first. */
export interface VisitRecord {
  readonly visit: Visit | null;
  /** In order of `index`. */
  readonly attempts: readonly Attempt[];
}

const NO_DETAILS = { kind: '', numbers: [], expected: 0, given: [], chances: [] };

/** What stays of an attempt once its term has moved to a backup: enough for levels, totals and charts. */
export const outline = (attempt: Attempt): Attempt => ({ ...attempt, ...NO_DETAILS });
export const isOutline = (attempt: Attempt): boolean => attempt.kind === '';

/** When a visit began, from its record's text and without unpacking its attempts; 0 when that is not known. */
export const startOf = (text: string): number => Number(/^\[\d+,\[(\d+),/.exec(text)?.[1] ?? 0);

/** The year 2286: a later time is damage, and would not make a date. */
const LAST_SECOND = 1e10;
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_SECOND));
const stored = v.strictTuple([
  v.nullable(v.strictTuple([time, time, v.string(), v.nullable(v.string()), v.picklist([0, 1])])),
  v.array(v.string()),
  v.string(),
]);

const maskOf = (slips: readonly Slip[]) => sum(unique(slips).map((slip) => 2 ** SLIPS.indexOf(slip)));

/** A year's attempts have only a few different lists of slips, so they share them. */
const slipsByMask = new Map<number, readonly Slip[]>();

function slipsIn(mask: number): readonly Slip[] {
  const known = slipsByMask.get(mask);
  if (known) return known;
  const slips = SLIPS.filter((_, bit) => (mask >> bit) & 1);
  slipsByMask.set(mask, slips);
  return slips;
}

function numbersOf(attempt: Attempt, before: Pick<Attempt, 'index' | 'at'>, kinds: readonly string[]): number[] {
  const { skill, level, outcome, numbers, expected, given, slips, chances } = attempt;
  const what = (SKILLS.indexOf(skill) * LEVELS.length + level - 1) * OUTCOMES.length + OUTCOMES.indexOf(outcome);
  const head = [attempt.index - before.index, Math.round(attempt.at) - Math.round(before.at), what];
  // An outline has no kind, so a negative number in its place holds the slips, which the estimates heed.
  if (isOutline(attempt)) return [...head, -1 - maskOf(slips)];
  const details = [numbers.length, ...numbers, expected, given.length, ...given, maskOf(slips), maskOf(chances)];
  return [...head, kinds.indexOf(attempt.kind), ...details];
}

function attemptsFrom(packed: string, kinds: readonly string[], { child, name }: Address, start: number): Attempt[] {
  const numbers = unpack(packed);
  let cursor = 0;
  const next = () => at(numbers, cursor++);
  function nextList(): number[] {
    const length = next();
    if (length < 0) throw new RangeError('A list has no length');
    return numbers.slice(cursor, (cursor += length));
  }

  const attempts: Attempt[] = [];
  for (let index = -1, second = start; cursor < numbers.length;) {
    const step = next();
    index += step;
    second += next();
    if (step < 1 || second < 0 || second > LAST_SECOND) throw new RangeError('An attempt is out of order');
    const what = next();
    const kind = next();
    const isWhole = kind >= 0;
    attempts.push({
      session: name,
      index,
      child,
      at: second,
      skill: at(SKILLS, Math.floor(what / OUTCOMES.length / LEVELS.length)),
      level: at(LEVELS, Math.floor(what / OUTCOMES.length) % LEVELS.length),
      outcome: at(OUTCOMES, what % OUTCOMES.length),
      // One literal with no spread, since a class report builds tens of thousands.
      kind: isWhole ? at(kinds, kind) : '',
      numbers: isWhole ? nextList() : [],
      expected: isWhole ? next() : 0,
      given: isWhole ? nextList() : [],
      slips: slipsIn(isWhole ? next() : -1 - kind),
      chances: isWhole ? slipsIn(next()) : [],
    });
  }
  return attempts;
}

const joinVisits = (a: Visit, b: Visit): Visit => ({
  ...a,
  at: Math.min(a.at, b.at),
  seconds: Math.max(a.seconds, b.seconds),
  game: greater(a.game, b.game),
  lesson: a.lesson === null || b.lesson === null ? (a.lesson ?? b.lesson) : greater(a.lesson, b.lesson),
  completed: a.completed || b.completed,
});

/** Of two copies of one attempt: the one with its details, then the earlier, then the less flattering. */
function firstOf(a: Attempt, b: Attempt): Attempt {
  const rank = (one: Attempt) => [one.kind, numbersOf(one, one, [])];
  const lead =
    Number(isOutline(b)) - Number(isOutline(a)) ||
    b.at - a.at ||
    OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome);
  if (lead !== 0) return lead > 0 ? a : b;
  return JSON.stringify(rank(a)) >= JSON.stringify(rank(b)) ? a : b;
}

export const VISIT: Format<VisitRecord> = {
  kind: 'visit',
  encode({ visit, attempts }) {
    const kinds = unique(attempts.map(({ kind }) => kind).filter(Boolean));
    const start = { index: -1, at: Math.round(visit?.at ?? 0) };
    return [
      visit && [start.at, Math.round(visit.seconds), visit.game, visit.lesson, Number(visit.completed)],
      kinds,
      pack(attempts.flatMap((attempt, place) => numbersOf(attempt, attempts[place - 1] ?? start, kinds))),
    ];
  },
  decode(fields, address) {
    const [head, kinds, packed] = v.parse(stored, fields);
    const attempts = attemptsFrom(packed, kinds, address, head?.[0] ?? 0);
    if (!head) return { visit: null, attempts };
    const [at, seconds, game, lesson, completed] = head;
    const { child, name: session } = address;
    return { visit: { session, child, at, seconds, game, lesson, completed: completed === 1 }, attempts };
  },
  join(a, b) {
    const byIndex = new Map(a.attempts.map((attempt) => [attempt.index, attempt]));
    for (const attempt of b.attempts) {
      const twin = byIndex.get(attempt.index);
      byIndex.set(attempt.index, twin ? firstOf(twin, attempt) : attempt);
    }
    return {
      visit: a.visit && b.visit ? joinVisits(a.visit, b.visit) : (a.visit ?? b.visit),
      attempts: [...byIndex.values()].sort((one, other) => one.index - other.index),
    };
  },
};
