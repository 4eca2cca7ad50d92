import { sum } from '../core/lists';
import type { KeyValue } from './key-value';
import { VISIT } from './kinds/visit';
import type { Records } from './records/records';
import { formatOf } from './records/texts';

/** Shares of the room: above the first, old records move out until the second is reached. */
export const CROWDED = 0.5;
const ROOMY = 0.3;
export const NEARLY_FULL = 0.8;
/** The latest sessions always stay, since one of them may be in play. */
const LATEST_KEPT = 60;
/** What the browser's storage adds to each key. */
const KEY_PREFIX_LENGTH = 19;

export type Entry = [key: string, text: string];

export const sizeOf = (entries: readonly Entry[]): number =>
  sum(entries.map(([key, text]) => KEY_PREFIX_LENGTH + key.length + text.length));

const entriesOf = (storage: KeyValue) => storage.keys().map((key): Entry => [key, storage.get(key) ?? '']);

export const charactersUsed = (storage: KeyValue): number => sizeOf(entriesOf(storage));

/** From 0 for empty to 1 for full; more where the browser allows more. Reactive. */
export function shareUsed({ storage, records }: { storage: KeyValue; records: Records }): number {
  records.revision(VISIT.kind);
  return charactersUsed(storage) / (storage.room ?? Infinity);
}

/** The characters that can be added before a share of the room is used; negative past it. */
export const roomBelow = (storage: KeyValue, share: number): number =>
  storage.room === undefined ? Infinity : share * storage.room - charactersUsed(storage);

export const isCrowded = (storage: KeyValue): boolean =>
  storage.problem.peek() === 'full' || roomBelow(storage, CROWDED) < 0;

export const pilesUp = (key: string): boolean => formatOf(key)?.dateOf !== undefined;

export const newestFirst = (entries: readonly Entry[]): Entry[] =>
  entries
    .map((entry) => ({ entry, date: formatOf(entry[0])?.dateOf?.(entry[1]) ?? 0 }))
    .sort((a, b) => b.date - a.date)
    .map(({ entry }) => entry);

/** The oldest records, as many as must go to make the storage roomy. */
export function oldestRecords(storage: KeyValue): Entry[] {
  const movable = newestFirst(entriesOf(storage).filter(([key]) => pilesUp(key))).slice(LATEST_KEPT);
  // Other pages of the same site share the storage, so it can be full long before our share is.
  let excess = Math.max(-roomBelow(storage, ROOMY), storage.problem.peek() === 'full' ? sizeOf(movable) / 2 : 0);
  return movable.reverse().filter((entry) => {
    const mustGo = excess > 0;
    excess -= sizeOf([entry]);
    return mustGo;
  });
}
