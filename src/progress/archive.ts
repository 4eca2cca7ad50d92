import { batch, effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { belongings, erasedIds } from './erasure';
import type { BulkStore, KeyValue } from './key-value';
import { addressOf } from './records/keys';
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
  /** Moves the oldest sessions in if the storage is crowded. It does not read the archive, so it suits play. */
  makeRoom(): Promise<boolean>;
  /** Opens it, removes what was erased, and makes room. */
  tidy(): Promise<boolean>;
  /** Opens it and joins records into it. Like the others, it resolves to false when the bulk store fails. */
  add(entries: readonly Entry[]): Promise<boolean>;
}

export interface Summaries {
  /** Runs while the archive is open, and again whenever what it has read changes. */
  refresh(): void;
  /** Runs before these children's sessions go out of reach. */
  save(children: readonly string[]): void;
}

export function openArchive(records: Records, storage: KeyValue, summaries: Summaries): Archive {
  const state = signal<Archive['state']['value']>('closed');
  /** Null while it is closed. */
  let texts: Map<string, string> | null = null;
  let queue = Promise.resolve(true);

  const show = (all: Map<string, string>) =>
    batch(() => {
      records.setArchived((texts = all));
      state.value = 'open';
    });

  async function open(bulk: BulkStore): Promise<void> {
    const all = texts ?? new Map(await bulk.entries());
    const erased = belongings([...all.keys()], erasedIds(records));
    if (erased.length > 0) await bulk.remove(erased);
    erased.forEach((key) => all.delete(key));
    show(all);
  }

  /** An entry leaves the storage only once the archive has it, and only if it has not changed meanwhile. */
  async function moveIn(bulk: BulkStore, entries: readonly Entry[]): Promise<void> {
    if (entries.length === 0) return;
    const old = await bulk.read(entries.map(([key]) => key));
    const joined = entries.map(([key, text], place): Entry => [key, joinTexts(key, old[place] ?? text, text) ?? text]);
    await bulk.write(joined);
    storage.set(WRITES, String(Number(storage.get(WRITES)) + 1));
    const moved = entries.flatMap(([key, text]) => (storage.get(key) === text ? key : []));
    if (texts) {
      show(new Map([...texts, ...joined]));
      for (const key of moved) storage.remove(key);
    } else {
      summaries.save(moved.map((key) => addressOf(key).child));
      batch(() => moved.forEach((key) => records.put(key, null)));
    }
  }

  const makeRoom = (bulk: BulkStore) => moveIn(bulk, isCrowded(storage) ? oldestRecords(storage) : []);

  const enqueue = (...steps: ((bulk: BulkStore) => Promise<void>)[]) =>
    (queue = queue.then(async () => {
      try {
        // Without the storage there would be nothing to say that an archive exists.
        if (!storage.bulk || storage.problem.peek() === 'refused') throw new Error('There is nowhere to archive');
        for (const step of steps) await step(storage.bulk);
        return true;
      } catch {
        state.value = 'unavailable';
        return false;
      }
    }));

  effect(() => {
    if (state.value === 'open') summaries.refresh();
  });
  storage.watch((key) => {
    if (key !== WRITES || !texts) return;
    state.value = 'closed';
    void enqueue(async (bulk) => show(new Map(await bulk.entries())), open);
  });

  return {
    state,
    isInUse: () => storage.get(WRITES) !== null,
    makeRoom: () => enqueue(makeRoom),
    tidy: () => enqueue(open, makeRoom),
    add: (entries) => enqueue(open, (bulk) => moveIn(bulk, entries)),
  };
}
