import * as v from 'valibot';
import { helloSchema, joinSchema, PROTOCOL, type Joined, type Pass, type Welcome } from '../sync/protocol';
import { allClasses, classById, markOf, reaches } from './classes';
import type { Database, Query } from './database';
import { addDevice, deviceByToken, deviceOf, type DeviceRow } from './devices';
import { Refused } from './faults';
import { keyFor, linkById } from './links';
import { cameFrom, linkIdIn, linkIdOf, newToken } from './secrets';

/** The message names the field and what it should be, and never repeats what was sent. */
export function parsed<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refused('malformed', `${v.getDotPath(issue) ?? 'The message'}: expected ${issue.expected ?? issue.type}`);
}

/** Gives a device that has opened a link its own token: the one that it has, if it opens the same link again. */
export async function join(database: Database, body: unknown): Promise<Joined> {
  const { query } = database;
  const { key, former } = parsed(joinSchema, body);
  const link = await linkById(query, linkIdOf(key));
  if (!link) throw new Refused('bad-link');
  const { role, subject, class_id: classId } = link;
  const classes = former.length > 0 ? await allClasses(query) : [];
  const known = classes.flatMap(({ id }) => (former.some((one) => one.classId === id) ? id : []));
  for (const { token } of former) {
    const device = await deviceByToken(query, token);
    if (device?.removed === 0 && device.class_id === classId && device.role === role && device.subject === subject)
      return { token, role, classId, subject, known };
  }
  const token = newToken(key);
  await addDevice(database, link, token);
  return { token, role, classId, subject, known };
}

/** A device that joined after this database was copied is let back in, for as long as its link stands. */
async function deviceFor(database: Database, token: string): Promise<DeviceRow> {
  const known = await deviceByToken(database.query, token);
  if (known?.removed) throw new Refused('removed');
  if (known) return known;
  const link = await linkById(database.query, linkIdIn(token));
  if (!link || !cameFrom(link.key, token)) throw new Refused('bad-link');
  return addDevice(database, link, token);
}

/** False when another device has gone further with the same token. */
async function takePass(query: Query, device: DeviceRow, { count, nonce }: Pass): Promise<boolean> {
  const sql = `UPDATE devices SET pass_count = $2, pass_nonce = $3, heard_at = $4
    WHERE id = $1 AND (pass_count < $2 OR (pass_count = $2 AND pass_nonce = $3)) RETURNING id`;
  return (await query(sql, [device.id, count, nonce, Date.now()])).length > 0;
}

export async function admit(database: Database, hello: Record<string, unknown>) {
  if (hello.protocol !== PROTOCOL) throw new Refused('version');
  const { query } = database;
  const { token, pass, seen } = parsed(helloSchema, hello);
  const original = await deviceFor(database, token);
  const isClone = pass !== undefined && !(await takePass(query, original, pass));
  const fresh = isClone ? newToken(await keyFor(query, original)) : undefined;
  const device = fresh ? await addDevice(database, original, fresh) : original;
  const row = await classById(query, device.class_id);
  const isInRoom = device.role === 'teacher' || device.role === 'tablet';
  const welcome: Welcome = {
    device: deviceOf(device),
    className: device.role === 'guest' ? '' : row.name,
    at: markOf(row),
    isRestored: seen !== undefined && !(await reaches(query, row, seen)),
    pausedFor: isInRoom ? Math.max(0, row.paused_until - Date.now()) : 0,
    ...(fresh && { token: fresh }),
  };
  return { device, welcome };
}
