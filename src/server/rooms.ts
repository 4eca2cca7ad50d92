import type { Server, Socket } from 'socket.io';
import type { Body, Notices, Reply, RequestName, Status, Welcome } from '../sync/protocol';
import type { Database } from './database';
import type { DeviceRow } from './devices';

export interface Connection {
  readonly device: DeviceRow;
  readonly welcome: Welcome;
  status: Status | null;
}

type Requests = Record<string, (...args: unknown[]) => void>;
export type Io = Server<Requests, Notices, never, Connection>;
export type ClassSocket = Socket<Requests, Notices, never, Connection>;

/** What the handlers of requests share. */
export interface Hub {
  readonly io: Io;
  readonly database: Database;
  /** Where other devices find this server. */
  address(): string;
}

/** A request reaches its handler only once its shape and its sender's role have been checked. */
export type Handlers<Names extends RequestName = RequestName> = {
  readonly [Name in Names]: (sender: Connection, body: Body<Name>) => Reply<Name> | Promise<Reply<Name>>;
};

/** Socket.IO's rooms. A message reaches only the rooms that it is sent to, in whichever process their sockets are. */
export const ROOM = {
  device: (id: string) => `device:${id}`,
  role: (classId: string, role: 'teacher' | 'tablet' | 'home') => `${role}:${classId}`,
  /** One teacher's device or tablet, as the others of its class may reach it. */
  classmate: (classId: string, id: string) => `classmate:${classId}:${id}`,
  guests: (table: string) => `guests:${table}`,
  guest: (table: string, id: string) => `guest:${id}:${table}`,
};

export function roomsOf({ id, class_id, role, subject }: DeviceRow): string[] {
  if (role === 'guest') return [ROOM.device(id), ROOM.guests(subject), ROOM.guest(subject, id)];
  return [ROOM.device(id), ROOM.role(class_id, role), ...(role === 'home' ? [] : [ROOM.classmate(class_id, id)])];
}

/** The teacher's devices and the tablets, but not the homes. */
export const inClassroom = (classId: string): string[] => [ROOM.role(classId, 'teacher'), ROOM.role(classId, 'tablet')];
