import { DAY, TERM_START } from '../../../scripts/bench/school-year';
import type { Attempt } from '../../../src/learning/attempt';
import type { Visit } from '../../../src/learning/progress';
import { keyValueOver, memoryStorage } from '../../../src/storage/key-value';
import { readBackup } from '../../../src/files/backup-file';
import { ID_TABLE } from '../../../src/progress/id-table';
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

export function opened(text) {
  const reading = readBackup(text);
  if (!reading.ok) throw new Error(reading.problem.key);
  return reading.backup;
}

/** Merges backup texts into a store, record by record. It is done at once unless the archive is needed. */
export const mergeInto = (store, ...texts) => applyMerge(store, planMerge(store, texts.map(opened)));

/** What the archive keeps in a browser's IndexedDB. */
export function bulkStore() {
  const texts = new Map<string, string>();
  return {
    texts,
    entries: async () => [...texts],
    read: async (keys) => keys.map((key) => texts.get(key)),
    write: async (entries) => entries.forEach(([key, text]) => texts.set(key, text)),
    remove: async (keys) => keys.forEach((key) => texts.delete(key)),
  };
}

/** A `localStorage` or `sessionStorage` with room for `quota` characters. */
export function webStorage(quota = Infinity) {
  const values = new Map<string, string>();
  const sizeOf = (key) => (values.has(key) ? key.length + values.get(key).length : 0);
  let [used, keys] = [0, null];
  const backing = {
    quota,
    values,
    get length() {
      return values.size;
    },
    key: (index) => (keys ??= [...values.keys()])[index] ?? null,
    getItem: (key) => values.get(key) ?? null,
    removeItem(key) {
      [used, keys] = [used - sizeOf(key), null];
      values.delete(key);
    },
    setItem(key, text) {
      const growth = key.length + text.length - sizeOf(key);
      if (growth > 0 && used + growth > backing.quota) throw new DOMException('No room', 'QuotaExceededError');
      [used, keys] = [used + growth, null];
      values.set(key, text);
    },
  };
  return backing;
}

/** `tab` opens a page in it. The product takes `quota` for its room, so that a small class can fill it. */
export function browser(quota = Infinity, bulk = undefined) {
  const local = webStorage(quota);
  const tab = (session = webStorage()) => ({
    ...keyValueOver({ local: () => local, session: () => session, bulk }),
    room: quota,
  });
  return Object.assign(local, { tab });
}

const padded = (ids, count, stem) => Array.from({ length: count }, (_, place) => ids[place] ?? `${stem}-${place}`);

/** The table as a course for a whole year would have it. */
export const YEARS_COURSE = {
  skills: padded(ID_TABLE.skills, 20, 'later-skill'),
  lessons: padded(ID_TABLE.lessons, 72, 'a-later-lesson-with-a-long-name'),
};
