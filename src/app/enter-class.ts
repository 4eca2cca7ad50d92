import { hasJoinedClass, INVITATION } from '../progress/outbox';
import type { ProgressStore } from '../progress/store';
import type { PreferenceStore } from '../storage/preferences';

const hasLink = () => location.hash.startsWith('#join');

/** Null, with nothing loaded, for a device that is in no class and has opened no class's link. */
export async function enterClass(progress: ProgressStore, preferences: PreferenceStore) {
  // A preview, and a learner whom a host has named, do not use the device's own records.
  if (!import.meta.env.CLASS_SERVER || !progress.storage.bulk) return null;
  // A link that is opened in this very tab changes only the fragment.
  addEventListener('hashchange', () => hasLink() && location.reload());
  if (!hasLink() && !hasJoinedClass(progress.records) && progress.storage.get(INVITATION) === null) return null;
  // A member whose download fails plays on. What it stores is still marked, and is sent at the next visit.
  const loaded = await (hasLink() ? import('./classroom') : import('./classroom').catch(() => null));
  return loaded && loaded.enter(progress, preferences);
}
