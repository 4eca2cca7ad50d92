import type { Transaction } from './database';

/** Each version's statements, in SQL that both engines read. A released version is never edited: add the next. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    'CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)',
    `CREATE TABLE classes (
      id TEXT PRIMARY KEY, name TEXT NOT NULL, created_at BIGINT NOT NULL,
      era TEXT NOT NULL, head BIGINT NOT NULL DEFAULT 0, paused_until BIGINT NOT NULL DEFAULT 0)`,
    'CREATE TABLE past_eras (class_id TEXT NOT NULL, era TEXT NOT NULL, head BIGINT NOT NULL, PRIMARY KEY (class_id, era))',
    // `unsummed` is the earliest stamp in the record that its child's summary has not yet taken in, and `ripe_at` is when it may.
    `CREATE TABLE records (
      class_id TEXT NOT NULL, key TEXT NOT NULL, kind TEXT NOT NULL, child TEXT NOT NULL,
      seq BIGINT NOT NULL, unsummed BIGINT, ripe_at BIGINT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (class_id, key))`,
    'CREATE INDEX records_in_order ON records (class_id, seq, kind, child)',
    'CREATE INDEX records_by_kind ON records (class_id, kind, child)',
    'CREATE INDEX records_unsummed ON records (class_id, ripe_at) WHERE unsummed IS NOT NULL',
    `CREATE TABLE links (
      id TEXT PRIMARY KEY, key TEXT NOT NULL, class_id TEXT NOT NULL, role TEXT NOT NULL, subject TEXT NOT NULL,
      made_at BIGINT NOT NULL, UNIQUE (class_id, role, subject))`,
    `CREATE TABLE devices (
      id TEXT PRIMARY KEY, token_hash TEXT NOT NULL UNIQUE,
      class_id TEXT NOT NULL, role TEXT NOT NULL, subject TEXT NOT NULL,
      name TEXT NOT NULL DEFAULT '', number BIGINT NOT NULL, joined_at BIGINT NOT NULL, heard_at BIGINT NOT NULL,
      unsent BIGINT NOT NULL DEFAULT 0, was_playing INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0,
      pass_count BIGINT NOT NULL DEFAULT 0, pass_nonce TEXT NOT NULL DEFAULT '')`,
    'CREATE INDEX devices_by_class ON devices (class_id)',
  ],
];

export class NewerSchema extends Error {}

export async function migrate({ query }: Transaction): Promise<void> {
  await query('CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)');
  const { length: applied } = await query('SELECT version FROM migrations');
  if (applied > MIGRATIONS.length) throw new NewerSchema('The database is from a later version');
  for (const [place, statements] of [...MIGRATIONS.entries()].slice(applied)) {
    for (const statement of statements) await query(statement);
    await query('INSERT INTO migrations (version) VALUES ($1)', [place + 1]);
  }
}
