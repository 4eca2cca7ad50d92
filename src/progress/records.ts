import type { KeyValue } from '../storage/key-value';
import { indexKeys, keyOf, type Address } from './keys';

export const FORMAT_VERSION = 1;

/** One kind of record. Its key is `kind:child:name` and its text is the JSON array `[version, ...fields]`. */
export interface Format<T> {
  readonly kind: string;
  encode(value: T): readonly unknown[];
  /** Throws when the fields are not what `encode` writes. */
  decode(fields: readonly unknown[], address: Address): T;
  /** Commutative, associative and idempotent, so that copies agree in whatever order they meet. */
  join(a: T, b: T): T;
}

export type Reading<T> = { readonly state: 'sound'; readonly value: T } | { readonly state: 'damaged' | 'newer' };

export const textOf = <T>(format: Format<T>, value: T): string =>
  JSON.stringify([FORMAT_VERSION, ...format.encode(value)]);

export function readText<T>(format: Format<T>, address: Address, text: string): Reading<T> {
  if (Number(/^\[(\d+)[,\]]/.exec(text)?.[1]) > FORMAT_VERSION) return { state: 'newer' };
  try {
    const [version, ...fields] = JSON.parse(text) as unknown[];
    if (version === FORMAT_VERSION) return { state: 'sound', value: format.decode(fields, address) };
  } catch {
    // Whatever the fault, the record is damaged.
  }
  return { state: 'damaged' };
}

/** The greater of two values by their JSON: an arbitrary choice, but the same one on every device. */
export const greater = <T>(a: T, b: T): T => (JSON.stringify(a) >= JSON.stringify(b) ? a : b);

export const ASIDE = 'aside';

/** Small records under their own keys, so that two tabs never write over each other. Reads are reactive. */
export interface Records {
  /** Every key of a kind, or those of one child. */
  keys(kind: string, child?: string): string[];
  /** Null for a record that is missing, newer or damaged; a damaged one is set aside. */
  read<T>(format: Format<T>, address: Address): T | null;
  /** Whether a record has been read, found sound, and not changed since. */
  isKnownSound(key: string): boolean;
  /** Joins the value with what is stored. A record that cannot be read or set aside is left as it is. */
  add<T>(format: Format<T>, address: Address, value: T): void;
  /** Writes or removes a record's text as it is. False when the text lives only in memory. */
  put(key: string, text: string | null): boolean;
  /** Changes whenever a record of this kind, or of this kind and child, does. */
  revision(kind: string, child?: string): number;
}

export function openRecords(storage: KeyValue): Records {
  const index = indexKeys(storage);
  const sound = new Set<string>();

  /** Null means that any key may have changed. */
  function changed(key: string | null): void {
    if (key === null) sound.clear();
    else sound.delete(key);
    index.changed(key);
  }

  function put(key: string, text: string | null): boolean {
    const kept = text === null || storage.set(key, text);
    if (text === null) storage.remove(key);
    changed(key);
    return kept;
  }

  /** Readers already take it for missing, so they are not told that it has moved. */
  function setAside(key: string, text: string): void {
    let copy = 1;
    while (![null, text].includes(storage.get(`${ASIDE}:${copy}:${key}`))) copy++;
    const aside = `${ASIDE}:${copy}:${key}`;
    if (storage.set(aside, text)) storage.remove(key);
    [aside, key].forEach(index.refile);
  }

  function read<T>(format: Format<T>, address: Address): T | null {
    const key = keyOf(format.kind, address);
    const text = storage.get(key);
    if (text === null) return null;
    const reading = readText(format, address, text);
    if (reading.state === 'damaged') setAside(key, text);
    if (reading.state === 'sound') sound.add(key);
    return reading.state === 'sound' ? reading.value : null;
  }

  storage.watch(changed);
  return {
    put,
    revision: index.revision,
    keys: index.keys,
    isKnownSound: (key) => sound.has(key),
    read(format, address) {
      index.revision(format.kind, address.child);
      return read(format, address);
    },
    add(format, address, value) {
      const key = keyOf(format.kind, address);
      const stored = read(format, address);
      if (stored !== null) put(key, textOf(format, format.join(stored, value)));
      else if (storage.get(key) === null) put(key, textOf(format, value));
    },
  };
}
