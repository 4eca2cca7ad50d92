import { erasedIds } from '../progress/erasure';
import type { ProgressStore } from '../progress/store';
import { isMatchOf } from './saved-matches';

/** An unfinished match holds its players' names, so it goes when one of them is erased. */
export function dropMatchesOfErased({ records, storage }: ProgressStore): void {
  const ids = erasedIds(records);
  for (const key of storage.keys()) if (ids.some((id) => isMatchOf(id, key, storage))) records.put(key, null);
}
