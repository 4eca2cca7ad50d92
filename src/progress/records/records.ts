import { batch } from '@preact/signals-core';
import { unique } from '../../core/lists';
import type { KeyValue } from '../key-value';
import { noteUnsent } from '../outbox';
import { readText, textOf, type Format } from './format';
import { indexKeys } from './key-index';
import { addressOf, keyOf, type Address } from './keys';
import { ASIDE, heldKey, joinTexts, readAny } from './texts';

/** Small records under their own keys, so that two tabs never write over each other. Reads are reactive. */
export interface Records {
  /** Every key of a kind, or those of one child. */
  keys(kind: string, child?: string): string[];
  /** Not reactive. */
  allKeys(): string[];
  text(key: string): string | null;
  /** Null for a record that is missing, newer or damaged; a damaged one is set aside. */
  read<T>(format: Format<T>, address: Address): T | null;
  /** Every record of a kind, or those of one child. */
  readAll<T>(format: Format<T>, child?: string): T[];
  /** Whether a record has been read, found sound, and not changed since. */
  isKnownSound(key: string): boolean;
  /** Joins the value with what is stored, and on a class's device marks it to be sent. */
  add<T>(format: Format<T>, address: Address, value: T): void;
  /** The key and text to write so that another copy of a record is taken in; null when it brings nothing new. */
  joined(key: string, text: string): [key: string, text: string] | null;
  /** Writes or removes a record's text as it is. False when the text is still waiting to be stored. */
  put(key: string, text: string | null): boolean;
  /** Changes whenever a record of this kind, or of this kind and child, does. */
  revision(kind: string, child?: string): number;
  /** From now on these texts of the archive are read together with the stored ones. */
  setArchived(texts: ReadonlyMap<string, string>): void;
  isArchived(key: string): boolean;
  hasArchived(): boolean;
}

export function openRecords(storage: KeyValue): Records {
  let archived = new Map<string, string>();
  const sound = new Set<string>();
  const allKeys = () => unique([...storage.keys(), ...archived.keys()]);
  const index = indexKeys(allKeys, (key) => archived.has(key) || storage.get(key) !== null);

  /** Null means that any key may have changed. */
  function changed(key: string | null): void {
    if (key === null) sound.clear();
    else sound.delete(key);
    index.changed(key);
  }

  function text(key: string): string | null {
    const [stored, old] = [storage.get(key), archived.get(key) ?? null];
    return stored === null || old === null ? (stored ?? old) : (joinTexts(key, stored, old) ?? stored);
  }

  function put(key: string, text: string | null): boolean {
    const kept = text === null || storage.set(key, text);
    if (text === null) {
      storage.remove(key);
      archived.delete(key);
    }
    changed(key);
    return kept;
  }

  /** Readers already take it for missing, so they are not told that it has moved. */
  function setAside(key: string, text: string): void {
    let copy = 1;
    while (![null, text].includes(storage.get(`${ASIDE}:${copy}:${key}`))) copy++;
    const aside = `${ASIDE}:${copy}:${key}`;
    if (storage.set(aside, text)) {
      storage.remove(key);
      archived.delete(key);
    }
    [aside, key].forEach(index.refile);
  }

  function read<T>(format: Format<T>, address: Address): T | null {
    index.revision(format.kind, address.child);
    const key = keyOf(format.kind, address);
    const found = text(key);
    if (found === null) return null;
    const reading = readText(format, address, found);
    if (reading.state === 'damaged') setAside(key, found);
    if (reading.state === 'sound') sound.add(key);
    return reading.state === 'sound' ? reading.value : null;
  }

  function joined(key: string, theirs: string): [string, string] | null {
    const ours = text(key);
    const both = ours === null ? theirs : joinTexts(key, ours, theirs);
    if (both !== null) return both === ours ? null : [key, both];
    if (ours !== null && readAny(key, ours).state === 'damaged') setAside(key, ours);
    const place = text(key) === null ? key : heldKey(key, theirs);
    return text(place) === theirs ? null : [place, theirs];
  }

  storage.watch(changed);
  return {
    put,
    text,
    read,
    joined,
    allKeys,
    revision: index.revision,
    keys: index.keys,
    isKnownSound: (key) => sound.has(key),
    hasArchived: () => archived.size > 0,
    isArchived: (key) => archived.has(key),
    readAll: (format, child) => index.keys(format.kind, child).flatMap((key) => read(format, addressOf(key)) ?? []),
    add(format, address, value) {
      const entry = joined(keyOf(format.kind, address), textOf(format, value));
      if (!entry) return;
      noteUnsent({ text, put }, [entry[0]]);
      put(...entry);
    },
    setArchived(texts) {
      const differing = unique([...archived.keys(), ...texts.keys()]).filter(
        (key) => archived.get(key) !== texts.get(key),
      );
      archived = new Map(texts);
      batch(() => differing.forEach(changed));
    },
  };
}
