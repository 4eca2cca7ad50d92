import { batch, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { belongings, erasedIds } from './erasure';
import type { BulkStore, KeyValue } from './key-value';
import type { Records } from './records/records';
import { DEVICE, joinTexts } from './records/texts';
import { isCrowded, oldestRecords, type Entry } from './room';

/** Counts the writes to the archive, which tells other tabs of them. */
const WRITES = `${DEVICE}::archive`;

/** Old sessions, kept in the bulk store. Play leaves it closed; reports, backups and merges open it. */
export interface Archive {
  readonly state: ReadonlySignal<'closed' | 'open' | 'unavailable'>;
  /** Whether anything has ever moved to it. */
  isInUse(): boolean;
  /** Opens it, removes what was erased, and moves old records in if the storage is crowded. */
  tidy(): Promise<void>;
  /** Joins records into it. False when it cannot take them. */
  add(entries: readonly Entry[]): Promise<boolean>;
}

/** `summarise` runs while the archive is open, and again whenever what it has read changes. */
export function openArchive(records: Records, storage: KeyValue, summarise: () => void): Archive {
  const state = signal<Archive['state']['value']>('closed');
  let queue = Promise.resolve(true);

  /** Reads it afresh each time, since another tab may have written. `incoming` is asked for once that is done. */
  async function update(bulk: BulkStore, incoming: () => readonly Entry[]): Promise<void> {
    const texts = new Map(await bulk.entries());
    const erased = belongings([...texts.keys()], erasedIds(records));
    erased.forEach((key) => texts.delete(key));
    const show = () => {
      records.setArchived(texts);
      state.value = 'open';
    };
    batch(show);
    if (erased.length > 0) await bulk.remove(erased);

    const entries = incoming();
    if (entries.length === 0) return;
    const joined = entries.map(([key, text]): Entry => [key, joinTexts(key, texts.get(key) ?? text, text) ?? text]);
    await bulk.write(joined);
    for (const [key, text] of joined) texts.set(key, text);
    storage.set(WRITES, String(Number(storage.get(WRITES)) + 1));
    // The summaries are saved here, before any answer leaves the storage.
    batch(show);
    for (const [key, text] of entries) if (storage.get(key) === text) storage.remove(key);
  }

  function enqueue(incoming: () => readonly Entry[]): Promise<boolean> {
    return (queue = queue.then(async () => {
      try {
        // Without the storage there would be nothing to say that an archive exists.
        if (!storage.bulk || storage.problem.peek() === 'refused') throw new Error('There is nowhere to archive');
        await update(storage.bulk, incoming);
        return true;
      } catch {
        state.value = 'unavailable';
        return false;
      }
    }));
  }

  effect(() => {
    if (state.value === 'open') summarise();
  });
  storage.watch((key) => {
    if (key !== WRITES || state.peek() !== 'open') return;
    state.value = 'closed';
    void enqueue(() => []);
  });

  return {
    state,
    isInUse: () => storage.get(WRITES) !== null,
    add: (entries) => enqueue(() => entries),
    async tidy() {
      await enqueue(() => (isCrowded(storage) ? oldestRecords(storage) : []));
    },
  };
}
