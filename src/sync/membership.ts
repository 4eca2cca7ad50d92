import * as v from 'valibot';
import type { KeyValue } from '../progress/key-value';
import { MEMBERSHIPS } from '../progress/outbox';
import type { ProgressStore } from '../progress/store';
import { cursorSchema, markSchema, type Joined } from './protocol';
import { homeOf, type Party } from './roles';

/** `sent` is the count of bulk changes when all of the shelf was last sent, and null until it has been. */
const shelf = v.object({ cursor: cursorSchema, sent: v.nullable(v.number()) });

const membership = v.looseObject({
  /** Stays the same when the token is replaced. */
  id: v.string(),
  token: v.string(),
  classId: v.string(),
  className: v.string(),
  role: v.picklist(['teacher', 'tablet', 'home']),
  subject: v.string(),
  /** `nonce` is null once the server has taken this pass. */
  pass: v.object({ count: v.number(), nonce: v.nullable(v.string()) }),
  /** The latest point of the class's history that this device has heard of. */
  seen: v.nullable(markSchema),
  records: shelf,
  voice: shelf,
});

/** A device is in one class, but a home may hold a card for each of its children. */
export type Membership = v.InferOutput<typeof membership>;

const VERSION = 1;
const stored = v.pipe(v.string(), v.parseJson(), v.tuple([v.literal(VERSION), v.array(membership)]));

const UNSYNCED = { cursor: { seq: 0, scope: '' }, sent: null };

/** With these a device reads everything again, and sends again all that it may write. */
export const FROM_THE_START = { records: UNSYNCED, voice: UNSYNCED };

/** The last text that each storage held, and what it came to. It is read at every step of a sync. */
const lastRead = new WeakMap<KeyValue, readonly [text: string | null, all: readonly Membership[]]>();

export function membershipsIn(storage: KeyValue): readonly Membership[] {
  const text = storage.get(MEMBERSHIPS);
  const known = lastRead.get(storage);
  if (known?.[0] === text) return known[1];
  const { success, output } = v.safeParse(stored, text);
  const all = success ? output[1] : [];
  lastRead.set(storage, [text, all]);
  return all;
}

export function saveMemberships(storage: KeyValue, all: readonly Membership[]): void {
  if (all.length === 0) storage.remove(MEMBERSHIPS);
  else storage.set(MEMBERSHIPS, JSON.stringify([VERSION, all]));
}

export const newMembership = ({ token, classId, subject }: Joined, role: Membership['role']): Membership => ({
  ...{ id: `${classId}:${role}:${subject}`, token, classId, className: '', role, subject },
  ...{ pass: { count: 0, nonce: null }, seen: null, ...FROM_THE_START },
});

/** One membership, read afresh each time, since another tab may have moved it on. */
export interface MembershipState {
  read(): Membership;
  /** Does nothing once the device has left. */
  change(changes: Partial<Membership>): void;
}

export const stateOf = (storage: KeyValue, first: Membership): MembershipState => ({
  read: () => membershipsIn(storage).find(({ id }) => id === first.id) ?? first,
  change: (changes) =>
    saveMemberships(
      storage,
      membershipsIn(storage).map((one) => (one.id === first.id ? { ...one, ...changes } : one)),
    ),
});

export const partyFor = (store: ProgressStore, { role, subject }: Membership): Party =>
  role === 'home' ? homeOf(subject, store.members()) : { role };
