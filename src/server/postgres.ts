import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import type { Database, Query, Transaction } from './database';
import { logFault } from './faults';

/** Any number that no other program locks in this database. */
const SETUP_LOCK = 4180;

/** Where Socket.IO's adapter puts a message that is too long for NOTIFY. It is emptied every half minute. */
export const ATTACHMENTS = `CREATE UNLOGGED TABLE IF NOT EXISTS socket_io_attachments (
  id BIGSERIAL UNIQUE, created_at TIMESTAMPTZ DEFAULT NOW(), payload BYTEA)`;

// Every BIGINT here is a count or a time, well within what a number holds.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

const queryOf =
  (client: pg.Pool | pg.PoolClient): Query =>
  async (sql, values = []) =>
    (await client.query(sql, [...values])).rows as never[];

function poolFor(connectionString: string): pg.Pool {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // A connection that breaks would otherwise end the process. Whoever was using it hears of it through her query.
  pool.on('error', logFault).on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

export function openPostgres(url: string): Database {
  const pool = poolFor(url);

  async function transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    try {
      await client.query('BEGIN');
      const result = await work({ query: queryOf(client), forUpdate: 'FOR UPDATE' });
      await client.query('COMMIT');
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back, whatever state it is in.
      client.release(true);
      throw error;
    }
  }

  const alone: Database['alone'] = (work) =>
    transaction(async (inside) => {
      await inside.query('SELECT pg_advisory_xact_lock($1)', [SETUP_LOCK]);
      return work(inside);
    });

  return {
    query: queryOf(pool),
    transaction,
    alone,
    scrub: () => Promise.resolve(),
    async adapter() {
      await alone(({ query }) => query(ATTACHMENTS));
      return createAdapter(pool, { errorHandler: logFault });
    },
    close: () => pool.end(),
  };
}
