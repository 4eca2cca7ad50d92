import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import type { Database, Query, Transaction } from './database';

const SQLITE_FILE = 'classes.sqlite';
/** How long to wait for another process, such as `class import`, to finish its write. */
const BUSY_MS = 5000;

export function openSqlite(folder: string): Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(folder, SQLITE_FILE));
  // FULL syncs the log at each commit, so that not even a power cut loses what was acknowledged.
  for (const pragma of [`busy_timeout = ${BUSY_MS}`, 'journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON'])
    file.exec(`PRAGMA ${pragma}`);

  const statements = new Map<string, Sqlite.Statement>();
  function run(sql: string, values: readonly unknown[] = []): unknown[] {
    const statement = statements.get(sql) ?? file.prepare(sql.replace(/\$(?=\d)/g, '?'));
    statements.set(sql, statement);
    if (/^\s*SELECT|RETURNING/.test(sql)) return statement.all(values);
    statement.run(values);
    return [];
  }

  // There is one connection, so no query may slip into another's transaction.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = queue.then(work);
    queue = result.catch(() => undefined);
    return result;
  }

  const query = ((sql, values) => Promise.resolve(run(sql, values))) as Query;
  const transaction = <T>(work: (transaction: Transaction) => Promise<T>) =>
    inTurn(async () => {
      file.exec('BEGIN IMMEDIATE');
      try {
        const result = await work({ query, forUpdate: '' });
        file.exec('COMMIT');
        return result;
      } catch (error) {
        if (file.inTransaction) file.exec('ROLLBACK');
        throw error;
      }
    });

  const scrub = () => inTurn(() => void file.exec('PRAGMA wal_checkpoint(TRUNCATE)'));

  return {
    query: (sql, values) => inTurn(() => query(sql, values)),
    transaction,
    alone: transaction,
    scrub,
    adapter: () => Promise.resolve(undefined),
    close: () => scrub().then(() => void file.close()),
  };
}
