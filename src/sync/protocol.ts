import * as v from 'valibot';
import type { Entry } from '../progress/room';
import { LIMITS } from './limits';
import type { Role } from './roles';

/** A page that speaks another version is turned away, and keeps its records until it has been updated. */
export const PROTOCOL = 1;

/** Both are relative to the site, which a proxy may put in a folder. */
export const JOIN_PATH = 'class/join';
export const SOCKET_PATH = 'class/socket/';

// PostgreSQL stores neither a NUL nor half of a surrogate pair.
const plain = (most: number) => v.pipe(v.string(), v.maxLength(most), v.regex(/^[^\p{Cc}\p{Cs}]*$/u));
const id = plain(LIMITS.key);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ids = v.pipe(v.array(id), v.maxLength(1000));
const relayed = v.pipe(v.string(), v.maxLength(LIMITS.relayed));

/** A point in a class's history. A new era begins whenever its database is opened, so a restored copy shows itself. */
export const markSchema = v.object({ era: id, seq: count });
export type Mark = v.InferOutput<typeof markSchema>;

/** How far a device has read. It starts again when `scope`, which stands for what it may read, has changed. */
export const cursorSchema = v.object({ seq: count, scope: id });
type Cursor = v.InferOutput<typeof cursorSchema>;

/** Rises with each connection, so that two tablets which were cloned with one token are told apart. */
const pass = v.object({ count, nonce: id });
export type Pass = v.InferOutput<typeof pass>;

/** `former` are the classes that the device is in already. */
export const joinSchema = v.object({
  key: id,
  former: v.optional(v.pipe(v.array(v.object({ classId: id, token: id })), v.maxLength(20)), []),
});

export interface Joined {
  readonly token: string;
  readonly role: Role;
  readonly classId: string;
  /** A home's child, or a guest's table. */
  readonly subject: string;
  /** Those of the device's former classes that this server has. */
  readonly known: readonly string[];
}

export const helloSchema = v.object({
  protocol: v.literal(PROTOCOL),
  token: id,
  pass: v.optional(pass),
  seen: v.optional(markSchema),
});

export interface Device {
  readonly id: string;
  readonly role: Role;
  readonly subject: string;
  /** Empty until the teacher names it; it then goes by its role and `number`. */
  readonly name: string;
  readonly number: number;
  /** Milliseconds since 1970, on the server's clock. */
  readonly heardAt: number;
  readonly unsent: number;
  /** It was last heard from in the middle of a game. */
  readonly wasPlaying: boolean;
}

export interface Welcome {
  readonly device: Device;
  readonly className: string;
  readonly at: Mark;
  /** The server has lost some of what this device has seen. */
  readonly isRestored: boolean;
  /** A token of its own, for a clone. */
  readonly token?: string;
  /** Milliseconds. */
  readonly pausedFor: number;
}

const trouble = v.object({
  child: v.nullable(id),
  /** Both are in the tablet's own language. */
  question: v.pipe(v.string(), v.maxLength(1000)),
  fact: v.pipe(v.string(), v.maxLength(1000)),
  given: v.pipe(v.array(v.pipe(v.string(), v.maxLength(100))), v.maxLength(20)),
  slips: ids,
  /** Wrong answers since her last that was right at once. */
  misses: count,
});
export type Trouble = v.InferOutput<typeof trouble>;

const playing = v.object({ children: ids, game: id, lesson: v.nullable(id), trouble: v.nullable(trouble) });
export type Playing = v.InferOutput<typeof playing>;

const status = v.object({ unsent: count, playing: v.nullable(playing) });
export type Status = v.InferOutput<typeof status>;

const lessonOrder = v.object({ lesson: id, children: v.nullable(ids) });

const TEACHER = ['teacher'] as const;
const IN_ROOM = ['teacher', 'tablet'] as const;
const MEMBERS = ['teacher', 'tablet', 'home'] as const;
const nothing = v.object({});
const entries = v.pipe(v.array(v.strictTuple([v.string(), v.string()])), v.maxLength(LIMITS.recordsInPush));

/** All that a device may ask, who may ask it, and in what shape. */
export const REQUESTS = {
  push: { roles: MEMBERS, schema: v.object({ entries }) },
  pull: { roles: MEMBERS, schema: v.object({ shelf: v.picklist(['records', 'voice']), cursor: cursorSchema }) },
  status: { roles: MEMBERS, schema: status },

  overview: { roles: TEACHER, schema: nothing },
  'name-device': { roles: TEACHER, schema: v.object({ device: id, name: plain(LIMITS.name) }) },
  'remove-device': { roles: TEACHER, schema: v.object({ device: id }) },
  'home-links': { roles: TEACHER, schema: v.object({ children: ids }) },
  'replace-link': { roles: TEACHER, schema: v.object({ role: v.picklist(MEMBERS), subject: id }) },
  pause: { roles: TEACHER, schema: v.object({ isPaused: v.boolean() }) },
  'send-lesson': { roles: TEACHER, schema: lessonOrder },

  // A table's address is its own device's id, a dot, and a name that the device gives it.
  'show-table': { roles: MEMBERS, schema: v.object({ table: id, text: relayed }) },
  'close-table': { roles: MEMBERS, schema: v.object({ table: id }) },
  invite: { roles: MEMBERS, schema: v.object({ table: id }) },
  'to-seat': { roles: MEMBERS, schema: v.object({ table: id, device: id, text: relayed }) },
  'find-tables': { roles: [...IN_ROOM, 'guest'], schema: nothing },
  'to-table': { roles: [...IN_ROOM, 'guest'], schema: v.object({ table: id, text: relayed }) },
} as const satisfies Record<string, { roles: readonly Role[]; schema: v.GenericSchema }>;

export type RequestName = keyof typeof REQUESTS;
export type Body<Name extends RequestName> = v.InferOutput<(typeof REQUESTS)[Name]['schema']>;

/** `no-child`: the class does not have her, or not yet. */
export type RecordRefusal = 'forbidden' | 'too-large' | 'damaged' | 'no-child';

export interface Pushed {
  readonly at: Mark;
  /** Every other record is on disk. */
  readonly refused: readonly (readonly [key: string, cause: RecordRefusal])[];
  /** The server's own copies of the children whom this device has changed without leave. */
  readonly corrections: readonly Entry[];
}

export interface Pulled {
  readonly at: Mark;
  readonly entries: readonly Entry[];
  readonly cursor: Cursor;
  readonly hasMore: boolean;
}

export interface Overview {
  readonly devices: readonly Device[];
  readonly keys: { readonly teacher: string; readonly tablet: string };
  /** Where other devices find the server. */
  readonly address: string;
  readonly now: number;
}

interface Replies {
  push: Pushed;
  pull: Pulled;
  overview: Overview;
  /** Keys, by child. */
  'home-links': Record<string, string>;
  invite: { readonly key: string; readonly address: string };
}

export type Reply<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : null;

export type Refusal =
  'unknown' | 'malformed' | 'forbidden' | 'too-fast' | 'unavailable' | 'bad-link' | 'full' | 'removed' | 'version';

export type Answer<T> = { readonly ok: T } | { readonly refused: Refusal; readonly detail?: string };

/** Rejects when the request is refused, or goes unanswered. */
export type Ask = <Name extends RequestName>(name: Name, body: Body<Name>) => Promise<Reply<Name>>;

/** What the server says unasked. */
export interface Notices {
  welcome(welcome: Welcome): void;
  /** To a teacher: all the records that changed since `after`. */
  changes(changes: { after: number; at: Mark; entries: readonly Entry[] }): void;
  /** There is something new to pull. */
  changed(): void;
  'roll-call'(): void;
  /** To a teacher. Null when the device has gone. */
  status(device: string, status: Status | null): void;
  pause(milliseconds: number): void;
  lesson(order: v.InferOutput<typeof lessonOrder>): void;
  /** Null when it has closed. */
  table(table: string, text: string | null): void;
  'who-hosts'(): void;
  'from-table'(table: string, text: string): void;
  'from-seat'(table: string, from: { device: string; role: Role }, text: string): void;
}
