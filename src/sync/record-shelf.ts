import { batch } from '@preact/signals-core';
import { eraseChildren } from '../progress/class-edits';
import { erasedIds } from '../progress/erasure';
import { CHILD } from '../progress/kinds/child';
import { planMerge, storeChanges } from '../progress/merge';
import { bulkChanges } from '../progress/outbox';
import { addressOf } from '../progress/records/keys';
import type { ProgressStore } from '../progress/store';
import { isClassSummary } from '../progress/summary';
import { dropMatchesOfErased } from '../storage/erased-matches';
import type { Shelf } from './shelf';
import { isVoice } from './voice-record';

/** So few are written as play's own are, without first measuring the whole storage. */
const FEW = 50;

/** `homeChild` is the child of a home's card. */
export function recordShelf(store: ProgressStore, homeChild = ''): Shelf {
  const { records, archive } = store;
  return {
    name: 'records',
    holds: (key) => !isVoice(key),
    bulkChanges: () => bulkChanges(records),
    async keys() {
      if (archive.isInUse() && archive.state.peek() !== 'open' && !(await archive.tidy()))
        throw new Error('The archive does not open');
      return records.allKeys();
    },
    text: (key) => Promise.resolve(records.text(key)),

    async takeIn(entries) {
      const family = store.members().find(({ ids }) => ids.includes(homeChild));
      const changes = planMerge(store, [new Map(entries.filter(([key]) => !isClassSummary(key)))]);
      const changesChildren = [...changes.keys()].some((key) => addressOf(key).kind === CHILD.kind);
      if (changes.size <= FEW && !changesChildren) batch(() => changes.forEach((text, key) => records.put(key, text)));
      else if ((await storeChanges(store, changes)) === null) throw new Error('The storage is full');

      const erased = erasedIds(records);
      batch(() => {
        for (const [key, text] of entries)
          if (isClassSummary(key) && !erased.includes(addressOf(key).child)) records.put(key, text);
      });
      if (!changesChildren || erased.length === 0) return;
      // Once she is erased the server no longer knows who was merged with her, so it tells a home of her alone.
      if (family && erased.includes(homeChild)) await eraseChildren(store, [family]);
      dropMatchesOfErased(store);
    },
  };
}
