import { signal, type Signal } from '@preact/signals';
import type { KeyValue } from '../storage/key-value';

export interface Address {
  readonly child: string;
  /** A session or a lesson; empty where a child has one record of the kind. */
  readonly name: string;
}

/** The address of a record of which a child has only one. */
export const own = (child: string): Address => ({ child, name: '' });

const escaped = (id: string) => id.replace(/%/g, '%25').replace(/:/g, '%3A');
const unescaped = (text: string) => text.replace(/%3A/g, ':').replace(/%25/g, '%');

export const keyOf = (kind: string, { child, name }: Address): string => `${kind}:${escaped(child)}:${name}`;

export function addressOf(key: string): Address & { readonly kind: string } {
  const [kind = '', child = '', ...rest] = key.split(':');
  return { kind, child: unescaped(child), name: rest.join(':') };
}

interface Shelf {
  readonly keys: Set<string>;
  readonly revision: Signal<number>;
}

/** Files each key under its kind and under its child, so that finding one child's records never looks at another's. */
export function indexKeys(storage: KeyValue) {
  const shelves = new Map<string, Shelf>();

  function shelf(kind: string, child?: string): Shelf {
    const label = child === undefined ? kind : keyOf(kind, own(child));
    const found = shelves.get(label) ?? { keys: new Set(), revision: signal(0) };
    shelves.set(label, found);
    return found;
  }

  function shelvesOf(key: string): Shelf[] {
    const { kind, child } = addressOf(key);
    return [shelf(kind), shelf(kind, child)];
  }

  function fileAll(): void {
    for (const { keys } of shelves.values()) keys.clear();
    for (const key of storage.keys()) for (const { keys } of shelvesOf(key)) keys.add(key);
  }

  /** Notes whether a key exists, without telling its readers. */
  function refile(key: string): void {
    const exists = storage.get(key) !== null;
    for (const { keys } of shelvesOf(key))
      if (exists) keys.add(key);
      else keys.delete(key);
  }

  /** Null means that any key may have changed. */
  function changed(key: string | null): void {
    if (key === null) fileAll();
    else refile(key);
    for (const { revision } of key === null ? [...shelves.values()] : shelvesOf(key))
      revision.value = revision.peek() + 1;
  }

  const revision = (kind: string, child?: string) => shelf(kind, child).revision.value;

  function keys(kind: string, child?: string): string[] {
    revision(kind, child);
    return [...shelf(kind, child).keys];
  }

  fileAll();
  return { refile, changed, revision, keys };
}
