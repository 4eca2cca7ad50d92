import { signal, type ReadonlySignal } from '@preact/signals';

export const PREFIX = 'caps-and-cauldrons:';

export type StorageProblem = 'refused' | 'full';

/** Never throws: what the browser will not keep stays in memory, so that play goes on. Keys are given without the prefix. */
export interface KeyValue {
  get(key: string): string | null;
  /** False when the value lives only in memory. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
  keys(): string[];
  /** Calls back when another tab changes a key; null means that all were cleared. */
  watch(listener: (key: string | null) => void): void;
  readonly problem: ReadonlySignal<StorageProblem | null>;
}

type Backing = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** `open` is called for each access, since even reading `window.localStorage` can throw. */
export function keyValueOver(open: () => Backing, watch: KeyValue['watch'] = () => undefined): KeyValue {
  const unsaved = new Map<string, string>();
  const problem = signal<StorageProblem | null>(null);

  function attempt<T>(access: (backing: Backing) => T, otherwise: T): T {
    try {
      return access(open());
    } catch (error) {
      problem.value = error instanceof Error && /quota/i.test(error.name + error.message) ? 'full' : 'refused';
      return otherwise;
    }
  }

  const storedKeys = (backing: Backing) =>
    Array.from({ length: backing.length }, (_, index) => backing.key(index) ?? '')
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));

  return {
    problem,
    watch,
    get: (key) => unsaved.get(key) ?? attempt((backing) => backing.getItem(PREFIX + key), null),
    set(key, value) {
      unsaved.set(key, value);
      return attempt((backing) => {
        backing.setItem(PREFIX + key, value);
        unsaved.delete(key);
        if (unsaved.size === 0 && problem.peek() === 'full') problem.value = null;
        return true;
      }, false);
    },
    remove(key) {
      unsaved.delete(key);
      attempt((backing) => backing.removeItem(PREFIX + key), undefined);
    },
    keys: () => [...new Set([...attempt(storedKeys, []), ...unsaved.keys()])],
  };
}

export const browserStorage = (): KeyValue =>
  keyValueOver(
    () => window.localStorage,
    (listener) =>
      window.addEventListener('storage', ({ key }) => {
        if (key === null || key.startsWith(PREFIX)) listener(key?.slice(PREFIX.length) ?? null);
      }),
  );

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
