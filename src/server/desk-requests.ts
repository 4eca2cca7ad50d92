import { deviceOf, devicesIn } from './devices';
import { Refused } from './faults';
import { classKeys, dropLink, keyFor } from './links';
import { membersIn, profileEntries } from './profiles';
import { inClassroom, ROOM, type Connection, type Handlers, type Hub } from './rooms';

/** A pause that the teacher forgets to lift ends by itself. */
const PAUSE_MS = 30 * 60_000;

type Names =
  'status' | 'overview' | 'name-device' | 'remove-device' | 'home-links' | 'replace-link' | 'pause' | 'send-lesson';

export function deskRequests(hub: Hub): Handlers<Names> {
  const { io, database } = hub;
  const { query } = database;

  async function changeDevice({ device: teacher }: Connection, id: string, column: string, value: string | number) {
    const sql = `UPDATE devices SET ${column} = $3 WHERE class_id = $1 AND id = $2 RETURNING id`;
    if ((await query(sql, [teacher.class_id, id, value])).length === 0) throw new Refused('forbidden');
    return null;
  }

  const membersOf = async ({ device }: Connection) => membersIn(await profileEntries(query, device.class_id));

  return {
    async status(sender, status) {
      const { device } = sender;
      const before = sender.status?.unsent ?? device.unsent;
      // What a child is doing at home is not for the room's screen.
      sender.status = device.role === 'home' ? { ...status, playing: null } : status;
      io.to(ROOM.role(device.class_id, 'teacher')).emit('status', device.id, sender.status);
      if (status.unsent !== before)
        await query('UPDATE devices SET unsent = $2 WHERE id = $1', [device.id, status.unsent]);
      return null;
    },

    async overview({ device: { class_id } }) {
      io.to([...inClassroom(class_id), ROOM.role(class_id, 'home')]).emit('roll-call');
      const devices = (await devicesIn(query, class_id)).map(deviceOf);
      return { devices, keys: await classKeys(query, class_id), address: hub.address(), now: Date.now() };
    },

    'name-device': (sender, { device, name }) => changeDevice(sender, device, 'name', name.trim()),

    async 'remove-device'(sender, { device }) {
      await changeDevice(sender, device, 'removed', 1);
      io.in(ROOM.device(device)).disconnectSockets();
      return null;
    },

    async 'home-links'(sender, { children }) {
      const { class_id } = sender.device;
      const keys: [string, string][] = [];
      for (const { id } of await membersOf(sender))
        if (children.includes(id)) keys.push([id, await keyFor(query, { class_id, role: 'home', subject: id })]);
      return Object.fromEntries(keys);
    },

    async 'replace-link'(sender, { role, subject }) {
      // A card that was printed before she was merged opens her too.
      const merged = (await membersOf(sender)).find(({ id }) => id === subject)?.ids;
      for (const one of merged ?? [subject])
        await dropLink(query, { class_id: sender.device.class_id, role, subject: one });
      return null;
    },

    async pause({ device: { class_id } }, { isPaused }) {
      const milliseconds = isPaused ? PAUSE_MS : 0;
      await query('UPDATE classes SET paused_until = $2 WHERE id = $1', [class_id, Date.now() + milliseconds]);
      io.to(inClassroom(class_id)).emit('pause', milliseconds);
      return null;
    },

    'send-lesson'({ device }, order) {
      io.to(ROOM.role(device.class_id, 'tablet')).emit('lesson', order);
      return null;
    },
  };
}
