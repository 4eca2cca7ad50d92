import { BASELINE, type Baseline } from './kinds/levels';
import { VISIT } from './kinds/visit';
import { textOf, valueOf } from './records/format';
import { addressOf, keyOf } from './records/keys';
import type { Records } from './records/records';
import { DEVICE } from './records/texts';
import type { ProgressStore } from './store';

// A summary is a child's estimates as they last stood on this device, so that play never waits for the archive.
const summaryKey = (child: string) => keyOf(DEVICE, { child, name: 'levels' });

/** What a class server has made of all her answers. A class's tablet has only those that were given on it. */
export const classSummaryKey = (child: string): string => keyOf(DEVICE, { child, name: 'class-levels' });

export const isClassSummary = (key: string): boolean => key === classSummaryKey(addressOf(key).child);

export const baselineOf = (store: ProgressStore, child: string): Baseline => ({
  stamp: store.clock(child),
  estimates: store.estimates(child),
});

/** Null once the answers themselves are at hand. */
export function summaryOf(records: Records, child: string): Baseline | null {
  const read = (key: string) => valueOf(BASELINE, key, records.text(key));
  return read(classSummaryKey(child)) ?? (records.hasArchived() ? null : read(summaryKey(child)));
}

/** It says nothing new about her, so her readers are not told. */
function save(store: ProgressStore, child: string): void {
  const text = textOf(BASELINE, baselineOf(store, child));
  if (text !== store.storage.get(summaryKey(child))) store.storage.set(summaryKey(child), text);
}

export function saveSummaries(store: ProgressStore, children: readonly string[]): void {
  for (const { id, ids } of store.children()) if (ids.some((one) => children.includes(one))) save(store, id);
}

export function refreshSummaries(store: ProgressStore): void {
  const { records, storage } = store;
  for (const { id, ids } of store.children())
    if (ids.some((one) => records.keys(VISIT.kind, one).some((key) => records.isArchived(key)))) save(store, id);
    // Where the browser has lost the whole archive, the summaries are all that is left of it.
    else if (records.hasArchived()) storage.remove(summaryKey(id));
}
