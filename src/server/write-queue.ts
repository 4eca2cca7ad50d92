import { setTimeout as delay } from 'node:timers/promises';
import { at } from '../core/lists';
import type { Pushed } from '../sync/protocol';
import type { Database } from './database';
import type { Changes } from './ledger';
import { write, type Push } from './writes';

/** A busy server commits no more often than this, so that many answers share one sync of the disk. */
const GATHER_MS = 80;
const MOST_IN_COMMIT = 200;

interface Waiting {
  readonly push: Push;
  resolve(reply: Pushed): void;
  reject(error: unknown): void;
}

/** Returns what writes one push, and resolves once it is on disk. */
export function openWriteQueue(database: Database, announce: (classId: string, changes: Changes) => void) {
  const waiting: Waiting[] = [];
  let isRunning = false;

  async function commit(batch: readonly Waiting[]): Promise<void> {
    const pushes = batch.map(({ push }) => push);
    try {
      const { replies, changes } = await write(database, pushes);
      for (const [classId, changed] of changes) if (changed.entries.length > 0) announce(classId, changed);
      batch.forEach((one, place) => one.resolve(at(replies, place)));
    } catch (error) {
      // One push that the database refuses must not take the others with it. Halving finds it in a few tries.
      if (batch.length === 1) {
        at(batch, 0).reject(error);
        return;
      }
      const half = Math.ceil(batch.length / 2);
      await commit(batch.slice(0, half));
      await commit(batch.slice(half));
    }
  }

  async function run(): Promise<void> {
    isRunning = true;
    while (waiting.length > 0) {
      const gathering = delay(waiting.length > MOST_IN_COMMIT ? 0 : GATHER_MS);
      await commit(waiting.splice(0, MOST_IN_COMMIT));
      await gathering;
    }
    isRunning = false;
  }

  return (push: Push): Promise<Pushed> =>
    new Promise((resolve, reject) => {
      waiting.push({ push, resolve, reject });
      if (!isRunning) void run();
    });
}
