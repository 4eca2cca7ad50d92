import { isNameKey, nameKey } from '../../../audio/recording/keys';
import type { ProgressStore } from '../../../progress/store';
import { givenName } from '../../../session/seating';
import { recordings } from '../../../storage/recordings';

/** Tells the recorded name of someone who is not on this device: erased, renamed, or in another class. */
export function strangersTo(store: ProgressStore): (key: string) => boolean {
  const known = new Set(store.members().map(({ name }) => nameKey(givenName(name))));
  return (key) => isNameKey(key) && !known.has(key);
}

/** Never rejects: the page of recordings tries again whenever it opens. */
export async function forgetStrangers(store: ProgressStore): Promise<void> {
  // A host's learner, or a preview, does not see the device's class, and must not judge by its own.
  if (!store.storage.bulk) return;
  await recordings
    .keys()
    .then((keys) => recordings.remove([...keys].filter(strangersTo(store))))
    .catch(() => undefined);
}
