import { signal, type Signal } from '@preact/signals-core';
import { addressOf, keyOf, own } from './keys';

interface Bucket {
  readonly keys: Set<string>;
  readonly revision: Signal<number>;
}

/** Files each key under its kind and under its child, so that finding one child's records never looks at another's. */
export function indexKeys(allKeys: () => readonly string[], exists: (key: string) => boolean) {
  const buckets = new Map<string, Bucket>();

  function bucket(kind: string, child?: string): Bucket {
    const label = child === undefined ? kind : keyOf(kind, own(child));
    const found = buckets.get(label) ?? { keys: new Set(), revision: signal(0) };
    buckets.set(label, found);
    return found;
  }

  function bucketsOf(key: string): Bucket[] {
    const { kind, child } = addressOf(key);
    return [bucket(kind), bucket(kind, child)];
  }

  function fileAll(): void {
    for (const { keys } of buckets.values()) keys.clear();
    for (const key of allKeys()) for (const { keys } of bucketsOf(key)) keys.add(key);
  }

  /** Notes whether a key exists, without telling its readers. */
  function refile(key: string): void {
    const isThere = exists(key);
    for (const { keys } of bucketsOf(key))
      if (isThere) keys.add(key);
      else keys.delete(key);
  }

  /** Null means that any key may have changed. */
  function changed(key: string | null): void {
    if (key === null) fileAll();
    else refile(key);
    for (const { revision } of key === null ? [...buckets.values()] : bucketsOf(key))
      revision.value = revision.peek() + 1;
  }

  const revision = (kind: string, child?: string) => bucket(kind, child).revision.value;

  function keys(kind: string, child?: string): string[] {
    revision(kind, child);
    return [...bucket(kind, child).keys];
  }

  fileAll();
  return { refile, changed, revision, keys };
}
