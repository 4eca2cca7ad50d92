import { BASELINE, type Baseline } from './kinds/levels';
import { VISIT } from './kinds/visit';
import { textOf, valueOf } from './records/format';
import { keyOf } from './records/keys';
import type { Records } from './records/records';
import { DEVICE } from './records/texts';
import type { ProgressStore } from './store';

// A summary is a child's estimates as they last stood on this device, so that play never waits for the archive.
const summaryKey = (child: string) => keyOf(DEVICE, { child, name: 'levels' });

export const baselineOf = (store: ProgressStore, child: string): Baseline => ({
  stamp: store.clock(child),
  estimates: store.estimates(child),
});

/** Null once the archived answers themselves are at hand. */
export const summaryOf = (records: Records, child: string): Baseline | null =>
  records.hasArchived() ? null : valueOf(BASELINE, summaryKey(child), records.text(summaryKey(child)));

/** They say nothing new about a child, so her readers are not told. */
export function saveSummaries(store: ProgressStore): void {
  const { records, storage } = store;
  for (const { id, ids } of store.children()) {
    const isNeeded = ids.some((one) => records.keys(VISIT.kind, one).some((key) => records.isArchived(key)));
    const text = isNeeded ? textOf(BASELINE, baselineOf(store, id)) : null;
    // Where the browser has lost the archive, the summaries are all that is left of it.
    if (!records.hasArchived() || text === storage.get(summaryKey(id))) continue;
    if (text === null) storage.remove(summaryKey(id));
    else storage.set(summaryKey(id), text);
  }
}
