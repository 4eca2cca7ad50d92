import { HOST_LEVELS, type Baseline } from './kinds/levels';
import { VISIT } from './kinds/visit';
import { readText, textOf } from './records/format';
import { keyOf, own } from './records/keys';
import type { Records } from './records/records';
import { DEVICE } from './records/texts';
import type { ProgressStore } from './store';

// A summary is a child's estimates as they stood on this device, so that play never waits for the archive.
const summaryKey = (child: string) => keyOf(DEVICE, { child, name: 'levels' });

export const hasArchived = (records: Records, ids: readonly string[]): boolean =>
  ids.some((id) => records.keys(VISIT.kind, id).some((key) => records.isArchived(key)));

/** Null where her archived answers are at hand, or she has none. */
export function summaryOf(records: Records, child: string, ids: readonly string[]): Baseline | null {
  const text = records.text(summaryKey(child));
  const reading = text === null || hasArchived(records, ids) ? null : readText(HOST_LEVELS, own(child), text);
  return reading?.state === 'sound' ? reading.value : null;
}

/** It says nothing new about her, so her readers are not told. */
export function saveSummary(store: ProgressStore, child: string): void {
  const text = textOf(HOST_LEVELS, { stamp: store.clock(child), estimates: store.estimates(child) });
  if (store.storage.get(summaryKey(child)) !== text) store.storage.set(summaryKey(child), text);
}
