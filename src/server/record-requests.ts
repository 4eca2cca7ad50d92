import { mayRead, mayWrite } from '../sync/roles';
import { isVoice } from '../sync/voice-record';
import type { Changes } from './ledger';
import { isProfile } from './profiles';
import { partyOf, pull } from './reads';
import { ROOM, type Handlers, type Hub } from './rooms';
import { openWriteQueue } from './write-queue';

/** More changes than this are not sent to a teacher, but left for her to pull. */
const MOST_ANNOUNCED = 100;

const TABLET = { role: 'tablet' } as const;

/** What the teacher has set. What was earned on another tablet can wait until a tablet is free, and asks by itself. */
const isForTablets = (key: string) => isProfile(key) || (mayRead(TABLET, key) && !mayWrite(TABLET, key));

export function recordRequests({ io, database }: Hub): Handlers<'push' | 'pull'> {
  /** Everything goes straight to the teacher. Tablets are only told to pull. */
  function announce(classId: string, changes: Changes): void {
    const keys = changes.entries.map(([key]) => key);
    const teachers = io.to(ROOM.role(classId, 'teacher'));
    if (keys.length > MOST_ANNOUNCED || keys.some(isVoice)) teachers.emit('changed');
    else teachers.emit('changes', changes);
    if (keys.some(isForTablets)) io.to(ROOM.role(classId, 'tablet')).emit('changed');
  }

  const write = openWriteQueue(database, announce);
  return {
    push: async ({ device }, { entries }) =>
      write({ classId: device.class_id, party: await partyOf(database.query, device), entries }),
    pull: ({ device }, body) => pull(database, device, body),
  };
}
