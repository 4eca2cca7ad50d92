import type { KeyValue } from './key-value';

/** A corner of `storage` that no other scope can see. */
export function scoped(storage: KeyValue, scope: string): KeyValue {
  const prefix = `${scope}/`;
  const inside = (key: string) => key.startsWith(prefix);
  return {
    problem: storage.problem,
    get: (key) => storage.get(prefix + key),
    set: (key, value) => storage.set(prefix + key, value),
    remove: (key) => storage.remove(prefix + key),
    keys: () =>
      storage
        .keys()
        .filter(inside)
        .map((key) => key.slice(prefix.length)),
    watch: (listener) =>
      storage.watch((key) => {
        if (key === null || inside(key)) listener(key?.slice(prefix.length) ?? null);
      }),
  };
}
