import { effect } from '@preact/signals-core';
import { createProgress, type ProgressStore } from '../progress/store';
import type { KeyValue } from './key-value';
import { randomId } from './random-id';

const ID_LENGTH = 8;
/** Late enough for the first screen to be up, and usually before a game has begun. */
const TIDY_AFTER_MS = 2000;

/** Where there is an archive, old sessions move to it soon after the page opens, and whenever the storage fills. */
export function openProgress(storage: KeyValue, now: () => number = () => Date.now()): ProgressStore {
  const store = createProgress(storage, now, () => randomId(ID_LENGTH));
  if (storage.bulk) {
    setTimeout(() => void store.archive.makeRoom(), TIDY_AFTER_MS);
    effect(() => void (storage.problem.value === 'full' && store.archive.makeRoom()));
  }
  return store;
}
