import { DEVICE } from '../progress/records/texts';
import type { Entry } from '../progress/room';
import type { ProgressStore } from '../progress/store';
import { memoryStorage } from '../storage/key-value';
import { openProgress } from '../storage/open-progress';
import { VOICE } from '../sync/voice-record';
import type { Query } from './database';
import { entriesOf } from './profiles';

/** The store that a device with just these records would have. */
export function storeOf(entries: readonly Entry[]): ProgressStore {
  const storage = memoryStorage();
  for (const [key, text] of entries) storage.set(key, text);
  return openProgress(storage);
}

/** A whole class, without its recordings and the tablets' summaries. */
export async function snapshotOf(query: Query, classId: string): Promise<ProgressStore> {
  const sql = 'SELECT key, text FROM records WHERE class_id = $1 AND kind NOT IN ($2, $3)';
  return storeOf(entriesOf(await query(sql, [classId, VOICE.kind, DEVICE])));
}
