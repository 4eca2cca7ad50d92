import { batch } from '@preact/signals-core';
import { CHILD } from '../progress/kinds/child';
import { BASELINE } from '../progress/kinds/levels';
import { bulkChanges, unsentKeys } from '../progress/outbox';
import { valueOf } from '../progress/records/format';
import { addressOf, keyOf, own } from '../progress/records/keys';
import { DEVICE } from '../progress/records/texts';
import { LESSON } from '../progress/kinds/lesson';
import type { ProgressStore } from '../progress/store';
import { isClassSummary } from '../progress/summary';
import { isMatchOf } from '../storage/saved-matches';
import { membershipsIn, partyFor, saveMemberships, type Membership } from './membership';
import { mayRead, mayWrite } from './roles';
import { isVoice } from './voice-record';
import { forgetClassVoice } from './voice-shelf';

function drop({ storage }: ProgressStore, { id }: Membership): void {
  saveMemberships(
    storage,
    membershipsIn(storage).filter((one) => one.id !== id),
  );
}

/** Tells the records of which this device may hold the only copy. */
export function unsentTo(store: ProgressStore, membership: Membership): (key: string) => boolean {
  const party = partyFor(store, membership);
  const marked = new Set(unsentKeys(store.records));
  const owesAll = (key: string) =>
    isVoice(key) ? membership.voice.sent === null : membership.records.sent !== bulkChanges(store.records);
  return (key) => mayWrite(party, key) && (marked.has(key) || owesAll(key));
}

/** The device goes on alone with all that it has. A summary becomes an ordinary record, since no server will renew it. */
export function leave(store: ProgressStore, membership: Membership): void {
  const { records } = store;
  drop(store, membership);
  for (const key of records.allKeys().filter(isClassSummary)) {
    const summary = valueOf(BASELINE, key, records.text(key));
    if (summary) records.add(BASELINE, own(addressOf(key).child), summary);
    records.put(key, null);
  }
}

/** The device leaves, and gives up all of the class that the server is known to have. */
export async function forget(store: ProgressStore, membership: Membership): Promise<void> {
  const { records, storage, archive } = store;
  if (archive.isInUse()) await archive.tidy();
  const party = partyFor(store, membership);
  const isUnsent = unsentTo(store, membership);
  const isOfClass = (child: string) => {
    const key = keyOf(CHILD.kind, own(child));
    return records.text(key) !== null && mayRead(party, key) && !isUnsent(key);
  };
  const children = records
    .keys(CHILD.kind)
    .flatMap((key) => (isOfClass(addressOf(key).child) ? addressOf(key).child : []));
  const going = records.allKeys().filter((key) => {
    const { kind, child } = addressOf(key);
    if (children.some((id) => isMatchOf(id, key, storage))) return true;
    if (kind === DEVICE) return children.includes(child);
    // A lesson on a tablet may have been made there, before it joined, and so be nowhere else.
    if (child === '')
      return mayRead(party, key) && !isUnsent(key) && (kind !== LESSON.kind || party.role === 'teacher');
    return children.includes(child) && (mayRead(party, key) || mayWrite(party, key)) && !isUnsent(key);
  });
  drop(store, membership);
  if (archive.isInUse()) await storage.bulk?.remove(going);
  batch(() => going.forEach((key) => records.put(key, null)));
  await forgetClassVoice(storage, isUnsent);
}
