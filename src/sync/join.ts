import { delay } from '../browser/timing';
import type { ProgressStore } from '../progress/store';
import { openClassLink } from './class-link';
import { forget, leave, unsentTo } from './leaving';
import { membershipsIn, newMembership, saveMemberships, stateOf, type Membership } from './membership';
import { JOIN_PATH, type Answer, type Joined, type Refusal } from './protocol';

const LAST_SYNC_MS = 30_000;

/** `holds-other`: the device has records of another class that are nowhere else. */
export type JoinProblem = Refusal | 'unreachable' | 'no-server' | 'holds-other';

/** Trades a link's key for this device's own token. */
export async function askToJoin(
  site: string,
  key: string,
  former: readonly Pick<Membership, 'classId' | 'token'>[],
): Promise<Joined | JoinProblem> {
  const response = await fetch(new URL(JOIN_PATH, site).href, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ key, former: former.map(({ classId, token }) => ({ classId, token })) }),
  }).catch(() => null);
  if (!response) return 'unreachable';
  const answer = (await response.json().catch(() => ({}))) as Answer<Joined> | Record<string, never>;
  if ('ok' in answer) return answer.ok;
  return 'refused' in answer ? answer.refused : response.status >= 502 ? 'unreachable' : 'no-server';
}

/** Sends what it can before the device leaves. */
async function lastSync(site: string, store: ProgressStore, membership: Membership): Promise<void> {
  const link = openClassLink(site, store, membership);
  const answered = new Promise((resolve) => link.reach.subscribe((reach) => reach !== 'connecting' && resolve(reach)));
  await Promise.race([answered.then(() => link.sync()), delay(LAST_SYNC_MS)]);
  link.close();
}

/**
 * What the device already holds moves into the class, as far as its role may write it. But a class that this server also
 * has must not move into another, so it is sent home and forgotten first. A home's cards add up.
 */
export async function takeUp(site: string, store: ProgressStore, joined: Joined, role: Membership['role']) {
  const { storage } = store;
  const fresh = newMembership(joined, role);
  const all = membershipsIn(storage);
  if (all.some(({ token }) => token === joined.token)) return null;

  for (const former of all) {
    if (former.id === fresh.id || (former.role === 'home' && role === 'home')) continue;
    if (!joined.known.includes(former.classId)) {
      leave(store, former);
      continue;
    }
    await lastSync(site, store, former);
    const latest = stateOf(storage, former).read();
    const wouldMix = role === 'teacher' && former.classId !== joined.classId;
    if (wouldMix && store.records.allKeys().some(unsentTo(store, latest))) return 'holds-other';
    await forget(store, latest);
  }
  saveMemberships(storage, [...membershipsIn(storage).filter(({ id }) => id !== fresh.id), fresh]);
  return null;
}
