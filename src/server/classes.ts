import type { Mark } from '../sync/protocol';
import { placeholders, type Query, type Transaction } from './database';
import { newId } from './secrets';

export interface ClassRow {
  readonly id: string;
  readonly name: string;
  readonly era: string;
  /** The number of its latest change. */
  readonly head: number;
  readonly paused_until: number;
}

const SELECT = 'SELECT id, name, era, head, paused_until FROM classes';

export const markOf = ({ era, head }: Pick<ClassRow, 'era' | 'head'>): Mark => ({ era, seq: head });

/** The oldest first. */
export const allClasses = (query: Query): Promise<ClassRow[]> => query(`${SELECT} ORDER BY created_at, id`);

export async function classById(query: Query, id: string): Promise<ClassRow> {
  const [row] = await query<ClassRow>(`${SELECT} WHERE id = $1`, [id]);
  if (!row) throw new Error('A class has gone from the database');
  return row;
}

/**
 * Writes to one class take turns, so its changes commit in the order of their numbers and no cursor skips one. Locks are
 * taken in the order of ids, so two processes never wait for each other.
 */
export const lockClasses = ({ query, forUpdate }: Transaction, ids: readonly string[]): Promise<ClassRow[]> =>
  query(`${SELECT} WHERE id IN ${placeholders([ids])} ORDER BY id ${forUpdate}`, ids);

export async function addClass(query: Query, name: string): Promise<ClassRow> {
  const row = [newId(), name, Date.now(), newId()] as const;
  await query('INSERT INTO classes (id, name, created_at, era) VALUES ($1, $2, $3, $4)', row);
  return classById(query, row[0]);
}

/** A restored copy numbers its changes anew from where it was copied. Eras keep those numbers from passing for the lost ones. */
export async function beginEra({ query, forUpdate }: Transaction): Promise<void> {
  await query(`SELECT id FROM classes ORDER BY id ${forUpdate}`);
  await query('INSERT INTO past_eras (class_id, era, head) SELECT id, era, head FROM classes');
  await query('UPDATE classes SET era = $1', [newId()]);
}

/** Whether the class still has every change up to this mark. */
export async function reaches(query: Query, row: ClassRow, { era, seq }: Mark): Promise<boolean> {
  if (era === row.era) return seq <= row.head;
  const sql = 'SELECT 1 FROM past_eras WHERE class_id = $1 AND era = $2 AND head >= $3';
  return (await query(sql, [row.id, era, seq])).length > 0;
}

/** Where the server was last reached, for the commands that print links while it is not running. */
export async function lastAddress(query: Query): Promise<string | undefined> {
  return (await query<{ value: string }>("SELECT value FROM settings WHERE name = 'address'"))[0]?.value;
}

export async function rememberAddress(query: Query, address: string): Promise<void> {
  await query(
    "INSERT INTO settings (name, value) VALUES ('address', $1) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
    [address],
  );
}
