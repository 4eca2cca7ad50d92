import type { ServerOptions } from 'socket.io';

export type Value = string | number | null;

/** One set of queries serves both engines. Their parameters are `$1`, `$2` and so on. */
export type Query = <Row = never>(sql: string, values?: readonly Value[]) => Promise<Row[]>;

export interface Transaction {
  readonly query: Query;
  /** Ends a `SELECT` whose rows nobody else may change until this transaction is over. */
  readonly forUpdate: string;
}

export interface Database {
  readonly query: Query;
  /** Resolves once the work is on disk. Inside it, use only its own `query`. */
  transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** A transaction that waits for every other of its sort, in any process, and needs no table for that. */
  alone<T>(work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** Clears what has been deleted out of the engine's own journal, where it can. */
  scrub(): Promise<void>;
  /** Carries Socket.IO's messages between the processes that share this database. */
  adapter(): Promise<ServerOptions['adapter'] | undefined>;
  close(): Promise<void>;
}

/** `($1, $2), ($3, $4)` for two rows of two. `after` counts the parameters that come before them. */
export function placeholders(rows: readonly (readonly Value[])[], after = 0): string {
  let place = after;
  return rows.map((row) => `(${row.map(() => `$${++place}`).join(', ')})`).join(', ');
}

/** Few enough rows for one statement's parameters. */
export function inBatches<T>(rows: readonly T[], size = 100): T[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, at) => rows.slice(at * size, (at + 1) * size));
}
