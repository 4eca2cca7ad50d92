import { batch } from '@preact/signals-core';
import * as v from 'valibot';
import { readBits, writeBits } from './base32';
import { ID_TABLE, type IdTable } from './id-table';
import { DONE } from './kinds/done';
import { BASELINE } from './kinds/levels';
import { RECENT, recentSchema } from './kinds/recent';
import { own } from './records/keys';
import type { ProgressStore } from './store';
import { baselineOf } from './summary';

/** Leaves a host room for its own fields within SCORM's 4,096 characters. */
const MAX_LEARNER_STATE = 3000;

// `[1, [stamp, estimates, bits?, recent?], lessons]`. Release 0.1 reads it too: were it refused there, the host would be handed
// a beginner's state in its place.
const FRAME = 1;
const schema = v.strictTuple([
  v.literal(FRAME),
  v.looseTuple([
    v.unknown(),
    v.unknown(),
    v.optional(v.pipe(v.string(), v.regex(/^[0-9A-Z]*$/)), ''),
    v.optional(recentSchema, []),
  ]),
  v.array(v.string()),
]);

const ascii = (value: unknown) =>
  JSON.stringify(value).replace(/[^ -~]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * One child's estimates and completed lessons, in ASCII. Lessons are named while there is room, the latest first;
 * those of the course that are left over take a bit each.
 */
export function learnerState(store: ProgressStore, child: string, table: IdTable = ID_TABLE): string {
  const levels = BASELINE.encode(baselineOf(store, child));
  const completed = store.completedLessons(child);
  const recent = store.recentLessons(child);
  const whole = ascii([FRAME, [...levels, '', recent], completed]);
  if (whole.length <= MAX_LEARNER_STATE) return whole;

  const lastPlayed = new Map(store.history(child).visits.map(({ lesson, at }) => [lesson, at]));
  const others = completed
    .filter((lesson) => !table.lessons.includes(lesson))
    .sort((a, b) => (lastPlayed.get(b) ?? 0) - (lastPlayed.get(a) ?? 0));
  const withBits = [...levels, writeBits(table.lessons.map((lesson) => Number(completed.includes(lesson)))), recent];
  let room = MAX_LEARNER_STATE - ascii([FRAME, withBits, []]).length;
  const named = [...others, ...table.lessons.filter((lesson) => completed.includes(lesson))].filter(
    (lesson) => (room -= ascii(lesson).length + 1) >= 0,
  );
  return ascii([FRAME, withBits, named]);
}

/** Adds to what is here: lessons are joined, and later answers still count. False, with no change, for unreadable text. */
export function restoreLearner(store: ProgressStore, child: string, text: string, table: IdTable = ID_TABLE): boolean {
  const state = text.length <= MAX_LEARNER_STATE && parse(text, table);
  if (!state) return false;
  const { baseline, lessons, recent } = state;
  const isNews = baseline.stamp > store.clock(child) || ascii(baseline.estimates) !== ascii(store.estimates(child));
  batch(() => {
    if (baseline.stamp > 0 && isNews) store.records.add(BASELINE, own(child), baseline);
    if (recent.length > 0) store.records.add(RECENT, own(child), recent);
    for (const lesson of lessons) store.records.add(DONE, { child, name: lesson }, true);
  });
  return true;
}

function parse(text: string, table: IdTable) {
  try {
    const [, levels, named] = v.parse(schema, JSON.parse(text));
    const bits = readBits(levels[2]);
    const lessons = [...named, ...table.lessons.filter((_, place) => bits[place] === 1)];
    return { baseline: BASELINE.decode(levels, own(''), FRAME), lessons, recent: levels[3] };
  } catch {
    return null;
  }
}
