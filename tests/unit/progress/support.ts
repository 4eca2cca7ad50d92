import { DAY, TERM_START } from '../../../scripts/bench/school-year';
import type { Attempt } from '../../../src/learning/attempt';
import type { Visit } from '../../../src/learning/progress';
import { keyValueOver, memoryStorage } from '../../../src/storage/key-value';
import { readBackup } from '../../../src/progress/backup';
import { applyMerge, planMerge } from '../../../src/progress/merge';
import { openProgress } from '../../../src/storage/open-progress';

export { DAY, TERM_START };

export const attempt = (child: string, index: number, changes: Partial<Attempt> = {}): Attempt => ({
  session: 'sitting001',
  index,
  child,
  at: TERM_START + 15 * index,
  kind: 'landing',
  skill: 'count-on',
  level: 4,
  numbers: [7, 3],
  outcome: 'first-try',
  expected: 10,
  given: [10],
  slips: [],
  chances: ['counted-start', 'overshot'],
  ...changes,
});

export const visit = (child: string, changes: Partial<Visit> = {}): Visit => ({
  session: 'sitting001',
  child,
  at: TERM_START,
  seconds: 300,
  game: 'caps-race',
  lesson: null,
  completed: true,
  ...changes,
});

export const device = (storage = memoryStorage()) => openProgress(storage, () => (TERM_START + 400 * DAY) * 1000);

export const contents = (storage) => Object.fromEntries(storage.keys().map((key) => [key, storage.get(key)]));

/** Merges backup texts into a store, as the desk does. */
export function mergeInto(store, ...texts) {
  const backups = texts.map((text) => {
    const reading = readBackup(text);
    if (!reading.ok) throw new Error(reading.problem.key);
    return reading.backup;
  });
  return applyMerge(store, planMerge(store, backups));
}

/** A browser's storage with room for `quota` characters. */
export function browser(quota = Infinity) {
  const values = new Map<string, string>();
  const backing = {
    quota,
    values,
    get length() {
      return values.size;
    },
    key: (index) => [...values.keys()][index] ?? null,
    getItem: (key) => values.get(key) ?? null,
    removeItem: (key) => void values.delete(key),
    setItem(key, text) {
      const grows = text.length > (values.get(key)?.length ?? 0);
      if (grows && [...new Map(values).set(key, text)].flat().join('').length > backing.quota)
        throw new DOMException('No room', 'QuotaExceededError');
      values.set(key, text);
    },
  };
  return Object.assign(backing, { tab: () => keyValueOver(() => backing) });
}
