import { at } from '../core/lists';
import type { Role } from '../sync/roles';
import type { Query } from './database';
import { linkIdOf, newKey } from './secrets';

/** What a link lets a device be. `subject` is a home's child or a guest's table, and otherwise empty. */
export interface Grant {
  readonly class_id: string;
  readonly role: Role;
  readonly subject: string;
}

export interface Link extends Grant {
  readonly key: string;
}

/** An invitation, and the guests who came by it, last no longer than this even if their table is never closed. */
export const GUEST_MS = 12 * 3600_000;

const WHERE = 'WHERE class_id = $1 AND role = $2 AND subject = $3';
const valuesOf = ({ class_id, role, subject }: Grant) => [class_id, role, subject];

/** Makes the link if there is none. Its key is stored as it is, since the desk and the command print it again. */
export async function keyFor(query: Query, grant: Grant): Promise<string> {
  const find = () => query<Link>(`SELECT key FROM links ${WHERE}`, valuesOf(grant));
  const [link] = await find();
  if (link) return link.key;
  const key = newKey();
  await query(
    'INSERT INTO links (class_id, role, subject, id, key, made_at) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING',
    [...valuesOf(grant), linkIdOf(key), key, Date.now()],
  );
  return at(await find(), 0).key;
}

export const classKeys = async (query: Query, class_id: string) => ({
  teacher: await keyFor(query, { class_id, role: 'teacher', subject: '' }),
  tablet: await keyFor(query, { class_id, role: 'tablet', subject: '' }),
});

/** Devices that have joined by it stay. */
export async function dropLink(query: Query, grant: Grant): Promise<void> {
  await query(`DELETE FROM links ${WHERE}`, valuesOf(grant));
}

export async function linkById(query: Query, id: string): Promise<Link | undefined> {
  const sql = "SELECT key, class_id, role, subject FROM links WHERE id = $1 AND (role <> 'guest' OR made_at > $2)";
  return (await query<Link>(sql, [id, Date.now() - GUEST_MS]))[0];
}

export async function dropOldInvitations(query: Query): Promise<void> {
  const before = [Date.now() - GUEST_MS];
  await query("DELETE FROM links WHERE role = 'guest' AND made_at <= $1", before);
  await query("DELETE FROM devices WHERE role = 'guest' AND joined_at <= $1", before);
}
