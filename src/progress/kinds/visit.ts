import * as v from 'valibot';
import { OUTCOMES } from '../../learning/attempt';
import type { Visit } from '../../learning/progress';
import { greater, type Format } from '../records/format';
import type { Address } from '../records/keys';
import { unpackAttemptsV1 } from './attempts-v1';
import { LAST_SECOND, packAttempts, unpackAttempts, type StoredAttempt } from './packed-attempts';

/** All that one child did in one session. Either part may be stored first. */
export interface VisitRecord {
  readonly visit: Visit | null;
  /** In order of `index`. */
  readonly attempts: readonly StoredAttempt[];
}

/** When a visit began, from its record's text and without unpacking its attempts; 0 when that is not known. */
export const startOf = (text: string): number => Number(/^\[\d+,\[(\d+),/.exec(text)?.[1] ?? 0);

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_SECOND));
const otherFields = v.looseObject({});
const head = v.nullable(
  v.strictTuple([time, time, v.string(), v.nullable(v.string()), v.picklist([0, 1]), v.optional(otherFields)]),
);
const stored = v.strictTuple([
  head,
  v.array(v.string()),
  v.string(),
  v.optional(v.record(v.string(), otherFields), {}),
]);

const NAMED = ['session', 'child', 'at', 'seconds', 'game', 'lesson', 'completed'];
const othersOf = (visit: Visit) => Object.entries(visit).filter(([field]) => !NAMED.includes(field));

function headOf(visit: Visit): unknown[] {
  const { at, seconds, game, lesson, completed } = visit;
  const others = othersOf(visit).sort();
  const more = others.length > 0 ? [Object.fromEntries(others)] : [];
  return [Math.round(at), Math.round(seconds), game, lesson, Number(completed), ...more];
}

function visitOf(parts: NonNullable<v.InferOutput<typeof head>>, { child, name: session }: Address): Visit {
  const [at, seconds, game, lesson, completed, others] = parts;
  return { ...others, session, child, at, seconds, game, lesson, completed: completed === 1 };
}

function joinVisits(a: Visit, b: Visit): Visit {
  const others = new Map<string, unknown>(othersOf(a));
  for (const [field, value] of othersOf(b))
    others.set(field, others.has(field) ? greater(others.get(field), value) : value);
  return {
    ...a,
    ...Object.fromEntries(others),
    at: Math.min(a.at, b.at),
    seconds: Math.max(a.seconds, b.seconds),
    game: greater(a.game, b.game),
    lesson: a.lesson === null || b.lesson === null ? (a.lesson ?? b.lesson) : greater(a.lesson, b.lesson),
    completed: a.completed || b.completed,
  };
}

/** For plain data. Nearly every pair of attempts that meet is the same, and this tells so without writing them out. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b || !a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  const [one, other] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const field in one) if (!isSame(one[field], other[field])) return false;
  return Object.keys(one).length === Object.keys(other).length;
}

/** Whether `later` is what joining the two would give, as it is when a session's own device has added to it. */
export const continues = (later: VisitRecord, earlier: VisitRecord): boolean =>
  earlier.attempts.every((attempt, place) => isSame(attempt, later.attempts[place])) &&
  (!earlier.visit ||
    (isSame(later.visit, later.visit && joinVisits(earlier.visit, later.visit)) && later.visit !== null));

/** Of two copies of one attempt: the one with its details, then the earlier, then the less flattering. */
function firstOf(a: StoredAttempt, b: StoredAttempt): StoredAttempt {
  if (isSame(a, b)) return a;
  const rank = ({ outcome }: StoredAttempt) => OUTCOMES.findIndex((known) => known === outcome);
  const lead = Number(b.kind === '') - Number(a.kind === '') || b.at - a.at || rank(a) - rank(b);
  return lead === 0 ? greater(a, b) : lead > 0 ? a : b;
}

export const VISIT: Format<VisitRecord> = {
  kind: 'visit',
  version: 3,
  dateOf: startOf,
  encode: ({ visit, attempts }) => [visit && headOf(visit), ...packAttempts(attempts, Math.round(visit?.at ?? 0))],
  decode(parts, address, version) {
    const [first, words, packed, others] = v.parse(stored, parts);
    const start = first?.[0] ?? 0;
    return {
      visit: first && visitOf(first, address),
      attempts:
        version === 1
          ? unpackAttemptsV1(words, packed, address, start)
          : unpackAttempts([words, packed, others], address, start, version),
    };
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
