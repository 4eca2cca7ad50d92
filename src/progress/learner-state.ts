import { batch } from '@preact/signals';
import * as v from 'valibot';
import { own } from './keys';
import { FORMAT_VERSION } from './records';
import { BASELINE, DONE, type Baseline } from './small-records';
import type { ProgressStore } from './store';

/** Leaves a host room for its own fields within SCORM's 4,096 characters. */
const MAX_LEARNER_STATE = 3000;

const schema = v.strictTuple([v.literal(FORMAT_VERSION), v.array(v.unknown()), v.array(v.string())]);

const ascii = (value: unknown) =>
  JSON.stringify(value, (_, part: unknown) => (typeof part === 'number' ? Number(part.toFixed(4)) : part)).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** One child's levels and completed lessons, in ASCII. Should the lessons not all fit, the latest are kept. */
export function learnerState(store: ProgressStore, child: string): string {
  const { attempts, visits, baseline } = store.history(child);
  const at = Math.max(baseline?.at ?? 0, (attempts[attempts.length - 1]?.at ?? -1) + 1);
  const levels = BASELINE.encode({ at, estimates: store.estimates(child) });
  const lastPlayed = new Map(visits.map(({ lesson, at }) => [lesson, at]));
  const latestFirst = [...store.completedLessons(child)].sort(
    (a, b) => (lastPlayed.get(b) ?? 0) - (lastPlayed.get(a) ?? 0),
  );
  let room = MAX_LEARNER_STATE - ascii([FORMAT_VERSION, levels, []]).length;
  const lessons = latestFirst.filter((lesson) => {
    const size = ascii(lesson).length + 1;
    if (size > room) return false;
    room -= size;
    return true;
  });
  return ascii([FORMAT_VERSION, levels, lessons]);
}

/** Adds to what is here: lessons are joined, and later answers still count. False, with no change, for unreadable text. */
export function restoreLearner(store: ProgressStore, child: string, text: string): boolean {
  const state = text.length <= MAX_LEARNER_STATE && parse(text, child);
  if (state) carryOver(store, child, state.baseline, state.lessons);
  return Boolean(state);
}

export function carryOver(store: ProgressStore, child: string, baseline: Baseline, lessons: readonly string[]): void {
  // A clock that runs ahead elsewhere must not hide the answers given here from now on.
  const at = Math.min(baseline.at, Math.floor(store.now() / 1000));
  const isNews = at > 0 && ascii(baseline.estimates) !== ascii(store.estimates(child));
  batch(() => {
    if (isNews) store.records.add(BASELINE, own(child), { ...baseline, at });
    for (const lesson of lessons) store.records.add(DONE, { child, name: lesson }, true);
  });
}

function parse(text: string, child: string) {
  try {
    const [, levels, lessons] = v.parse(schema, JSON.parse(text));
    return { baseline: BASELINE.decode(levels, own(child)), lessons };
  } catch {
    return null;
  }
}
