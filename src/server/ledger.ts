import { addressOf } from '../progress/records/keys';
import type { Entry } from '../progress/room';
import type { Mark } from '../sync/protocol';
import { lockClasses, markOf, type ClassRow } from './classes';
import { inBatches, placeholders, type Transaction } from './database';

/** A child who has answered within this time is still at that tablet, so no other needs her summary yet. */
const QUIET_MS = 8000;

interface Stored {
  readonly text: string;
  readonly unsummed: number | null;
}

/** What one transaction changed in a class. */
export interface Changes {
  readonly after: number;
  readonly at: Mark;
  readonly entries: Entry[];
}

/** One locked class's records, as far as they have been fetched, and the changes to them. */
export class Ledger {
  readonly fetched = new Map<string, Stored>();
  readonly changed = new Map<string, Stored & { readonly isInPlay: boolean }>();

  constructor(readonly row: ClassRow) {}

  private stored(key: string): Stored | undefined {
    return this.changed.get(key) ?? this.fetched.get(key);
  }

  text(key: string): string | null {
    return this.stored(key)?.text ?? null;
  }

  /** `since` is the earliest stamp from which this change bears on her summary, if it does. */
  set(key: string, text: string, since: number | null = null, isInPlay = false): void {
    const stamps = [this.stored(key)?.unsummed ?? null, since].filter((stamp) => stamp !== null);
    this.changed.set(key, { text, isInPlay, unsummed: stamps.length > 0 ? Math.floor(Math.min(...stamps)) : null });
  }

  changes(): Changes {
    const { era, head } = this.row;
    const entries = [...this.changed].map(([key, { text }]): Entry => [key, text]);
    return { after: head, at: markOf({ era, head: head + entries.length }), entries };
  }
}

/** Several classes' ledgers, which are read and written together in a few statements. */
export async function openLedgers(transaction: Transaction, classIds: readonly string[]) {
  const { query } = transaction;
  const all = (await lockClasses(transaction, classIds)).map((row) => new Ledger(row));

  function of(classId: string): Ledger {
    const ledger = all.find(({ row }) => row.id === classId);
    if (!ledger) throw new Error('A class has gone from the database');
    return ledger;
  }

  async function fetch(wanted: readonly (readonly [classId: string, key: string])[]): Promise<void> {
    for (const some of inBatches(wanted)) {
      const rows = await query<Stored & { class_id: string; key: string }>(
        `SELECT class_id, key, text, unsummed FROM (VALUES ${placeholders(some)}) AS wanted CROSS JOIN records
         WHERE class_id = wanted.column1 AND key = wanted.column2`,
        some.flat(),
      );
      for (const row of rows) of(row.class_id).fetched.set(row.key, row);
    }
  }

  async function save(): Promise<void> {
    const touched = all.filter(({ changed }) => changed.size > 0);
    const rows = touched.flatMap(({ row, changed }) =>
      [...changed].map(([key, { text, unsummed, isInPlay }], place) => {
        const { kind, child } = addressOf(key);
        return [row.id, key, kind, child, row.head + place + 1, unsummed, Date.now() + (isInPlay ? QUIET_MS : 0), text];
      }),
    );
    for (const some of inBatches(rows))
      await query(
        `INSERT INTO records (class_id, key, kind, child, seq, unsummed, ripe_at, text) VALUES ${placeholders(some)}
         ON CONFLICT (class_id, key) DO UPDATE
         SET seq = excluded.seq, unsummed = excluded.unsummed, ripe_at = excluded.ripe_at, text = excluded.text`,
        some.flat(),
      );
    for (const some of inBatches(touched.map(({ row, changed }) => [row.id, row.head + changed.size])))
      await query(
        `UPDATE classes SET head = CAST(heads.column2 AS BIGINT)
         FROM (VALUES ${placeholders(some)}) AS heads WHERE id = heads.column1`,
        some.flat(),
      );
  }

  return { all, of, fetch, save };
}
