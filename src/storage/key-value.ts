import { signal } from '@preact/signals-core';
import { createStore, delMany, entries, getMany, setMany, type UseStore } from 'idb-keyval';
import type { BulkStore, KeyValue, StorageProblem } from '../progress/key-value';
import { joinTexts } from '../progress/records/texts';

export type { KeyValue, StorageProblem };

export const PREFIX = 'caps-and-cauldrons:';
/** In characters: what the least generous browser gives a site. */
const ROOM = 2_500_000;

type Backing = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Each storage is asked for at each access, since even reading `window.localStorage` can throw. */
interface Browser {
  readonly local: () => Backing;
  /** Has a quota of its own, and outlasts a reload: what `local` has no room for waits here. */
  readonly session?: () => Backing;
  readonly watch?: KeyValue['watch'];
  readonly bulk?: BulkStore;
}

const keysOf = (backing: Backing) =>
  Array.from({ length: backing.length }, (_, index) => backing.key(index) ?? '')
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** Keys are given without the prefix. What could not be written is tried again whenever there may be room. */
export function keyValueOver({ local, session, watch = () => undefined, bulk }: Browser): KeyValue {
  const waiting = new Map<string, string>();
  const problem = signal<StorageProblem | null>(null);

  function attempt<T>(access: (backing: Backing) => T, otherwise: T): T {
    try {
      return access(local());
    } catch (error) {
      problem.value = error instanceof Error && /quota/i.test(error.name + error.message) ? 'full' : 'refused';
      return otherwise;
    }
  }

  function inSession(access: (backing: Backing) => void): void {
    try {
      if (session) access(session());
    } catch {
      // It still waits in memory, and the adult has been told.
    }
  }

  function stopWaiting(key: string): void {
    if (waiting.delete(key)) inSession((backing) => backing.removeItem(PREFIX + key));
  }

  const stored = (key: string) => attempt((backing) => backing.getItem(PREFIX + key), null);

  const write = (key: string, value: string) =>
    attempt((backing) => {
      backing.setItem(PREFIX + key, value);
      stopWaiting(key);
      return true;
    }, false);

  function writeWaiting(): void {
    // Another tab may have added to the same record meanwhile.
    for (const [key, value] of [...waiting]) write(key, joinTexts(key, stored(key) ?? value, value) ?? value);
    if (waiting.size === 0 && problem.peek() === 'full') problem.value = null;
  }

  inSession((backing) => keysOf(backing).forEach((key) => waiting.set(key, backing.getItem(PREFIX + key) ?? '')));
  writeWaiting();
  watch(writeWaiting);

  return {
    problem,
    watch,
    bulk,
    room: ROOM,
    get: (key) => waiting.get(key) ?? stored(key),
    set(key, value) {
      if (write(key, value)) {
        writeWaiting();
        return true;
      }
      waiting.set(key, value);
      if (problem.peek() === 'full') inSession((backing) => backing.setItem(PREFIX + key, value));
      return false;
    },
    remove(key) {
      stopWaiting(key);
      attempt((backing) => backing.removeItem(PREFIX + key), undefined);
      writeWaiting();
    },
    keys: () => [...new Set([...attempt(keysOf, []), ...waiting.keys()])],
  };
}

function indexedStore(): BulkStore {
  let opened: UseStore | undefined;
  const table = () => (opened ??= createStore('caps-and-cauldrons', 'records'));
  return {
    entries: () => entries<string, string>(table()),
    read: (keys) => getMany<string | undefined>(keys, table()),
    write: (texts) => setMany(texts, table()),
    remove: (keys) => delMany(keys, table()),
  };
}

export const browserStorage = (): KeyValue =>
  keyValueOver({
    local: () => window.localStorage,
    session: () => window.sessionStorage,
    bulk: indexedStore(),
    watch: (listener) =>
      window.addEventListener('storage', ({ key, storageArea }) => {
        if (storageArea === window.localStorage && (key === null || key.startsWith(PREFIX)))
          listener(key?.slice(PREFIX.length) ?? null);
      }),
  });

/** For a preview, which records nothing, and for hosts that keep the learner's state themselves. */
export function memoryStorage(): KeyValue {
  const values = new Map<string, string>();
  return {
    problem: signal(null),
    watch: () => undefined,
    get: (key) => values.get(key) ?? null,
    set: (key, value) => Boolean(values.set(key, value)),
    remove: (key) => void values.delete(key),
    keys: () => [...values.keys()],
  };
}
