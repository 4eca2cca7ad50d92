import { Refused } from './faults';
import { dropLink, keyFor } from './links';
import { inClassroom, ROOM, type Connection, type Handlers, type Hub } from './rooms';

const ownerOf = (table: string) => table.split('.')[0] ?? '';

/** The table's own device runs the match. The server only decides who may hear whom, and so has nothing to lose in a restart. */
export function tableRequests(
  hub: Hub,
): Handlers<'find-tables' | 'show-table' | 'close-table' | 'invite' | 'to-seat' | 'to-table'> {
  const { io, database } = hub;

  /** The invitation to a table, for the device that owns it and nobody else. */
  function invitation({ device }: Connection, table: string) {
    if (ownerOf(table) !== device.id) throw new Refused('forbidden');
    return { class_id: device.class_id, role: 'guest', subject: table } as const;
  }

  /** A home's table is for its guests alone. */
  function show(sender: Connection, table: string, text: string | null): null {
    const { class_id } = invitation(sender, table);
    const classroom = sender.device.role === 'home' ? [] : inClassroom(class_id);
    io.to([ROOM.guests(table), ...classroom]).emit('table', table, text);
    return null;
  }

  return {
    'find-tables'({ device: { role, subject, class_id } }) {
      io.to(role === 'guest' ? ROOM.device(ownerOf(subject)) : inClassroom(class_id)).emit('who-hosts');
      return null;
    },

    'show-table': (sender, { table, text }) => show(sender, table, text),

    async 'close-table'(sender, { table }) {
      const grant = invitation(sender, table);
      await dropLink(database.query, grant);
      await database.query("DELETE FROM devices WHERE class_id = $1 AND role = 'guest' AND subject = $2", [
        grant.class_id,
        table,
      ]);
      show(sender, table, null);
      io.in(ROOM.guests(table)).disconnectSockets();
      return null;
    },

    invite: async (sender, { table }) => ({
      key: await keyFor(database.query, invitation(sender, table)),
      address: hub.address(),
    }),

    'to-seat'(sender, { table, device, text }) {
      const { class_id } = invitation(sender, table);
      const classmate = sender.device.role === 'home' ? [] : [ROOM.classmate(class_id, device)];
      io.to([ROOM.guest(table, device), ...classmate]).emit('from-table', table, text);
      return null;
    },

    'to-table'({ device: { id, role, subject, class_id } }, { table, text }) {
      if (role === 'guest' && table !== subject) throw new Refused('forbidden');
      const room = role === 'guest' ? ROOM.device(ownerOf(table)) : ROOM.classmate(class_id, ownerOf(table));
      io.to(room).emit('from-seat', table, { device: id, role }, text);
      return null;
    },
  };
}
