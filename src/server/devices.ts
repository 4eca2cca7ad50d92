import { at } from '../core/lists';
import { LIMITS } from '../sync/limits';
import type { Device } from '../sync/protocol';
import { lockClasses } from './classes';
import { inBatches, placeholders, type Database, type Query } from './database';
import { Refused } from './faults';
import type { Grant } from './links';
import { hashOf, newId } from './secrets';

export interface DeviceRow extends Grant {
  readonly id: string;
  readonly name: string;
  readonly number: number;
  readonly heard_at: number;
  readonly unsent: number;
  readonly was_playing: number;
  /** A removed device keeps its row, or its token would pass for one that a restored copy has not met. */
  readonly removed: number;
}

export const deviceOf = ({ id, role, subject, name, number, unsent, ...row }: DeviceRow): Device => ({
  ...{ id, role, subject, name, number, unsent },
  heardAt: row.heard_at,
  wasPlaying: row.was_playing === 1,
});

export async function deviceByToken(query: Query, token: string): Promise<DeviceRow | undefined> {
  return (await query<DeviceRow>('SELECT * FROM devices WHERE token_hash = $1', [hashOf(token)]))[0];
}

export const devicesIn = (query: Query, classId: string): Promise<DeviceRow[]> =>
  query("SELECT * FROM devices WHERE class_id = $1 AND removed = 0 AND role <> 'guest' ORDER BY role DESC, number", [
    classId,
  ]);

export const addDevice = (database: Database, { class_id, role, subject }: Grant, token: string): Promise<DeviceRow> =>
  database.transaction(async (transaction) => {
    const { query } = transaction;
    await lockClasses(transaction, [class_id]);
    // Counted for each link, so that one family's card cannot use up the places of the tablets.
    const sql = `SELECT COUNT(*) AS ever, COUNT(CASE WHEN removed = 0 THEN 1 END) AS present FROM devices
      WHERE class_id = $1 AND role = $2 AND subject = $3`;
    const { ever, present } = at(await query<{ ever: number; present: number }>(sql, [class_id, role, subject]), 0);
    if (present >= LIMITS.devicesByLink) throw new Refused('full');
    const row = [newId(), hashOf(token), class_id, role, subject, ever + 1, Date.now(), Date.now()];
    await query(
      `INSERT INTO devices (id, token_hash, class_id, role, subject, number, joined_at, heard_at)
       VALUES ${placeholders([row])} ON CONFLICT (token_hash) DO NOTHING`,
      row,
    );
    return at(await query<DeviceRow>('SELECT * FROM devices WHERE token_hash = $1', [hashOf(token)]), 0);
  });

/** Notes that these devices are in touch, and resolves to those of them that may stay. */
export async function noteHeard(query: Query, ids: readonly string[]): Promise<Set<string>> {
  const present = new Set<string>();
  for (const some of inBatches(ids)) {
    const sql = `UPDATE devices SET heard_at = $1 WHERE removed = 0 AND id IN ${placeholders([some], 1)} RETURNING id`;
    for (const { id } of await query<{ id: string }>(sql, [Date.now(), ...some])) present.add(id);
  }
  return present;
}
