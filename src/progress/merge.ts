import { batch } from '@preact/signals';
import type { Backup } from './backup';
import { CHILD } from './child-record';
import { BELONGINGS, formatOf } from './formats';
import { addressOf, keyOf, own } from './keys';
import { readText, textOf, type Format } from './records';
import type { ProgressStore } from './store';
import { saveAgain } from './upkeep';
import { VISIT } from './visit-record';

/** What merging would do. Making it changes nothing. */
export interface Merge {
  /** New texts by key; null removes a record. */
  readonly changes: ReadonlyMap<string, string | null>;
  readonly newChildren: number;
  readonly newAttempts: number;
  /** Children on this device whom another device has erased for good. */
  readonly erasing: readonly string[];
}

const ERASED = textOf(CHILD, 'erased');

function valueOf<T>(format: Format<T>, key: string, text: string | null): T | null {
  const reading = text === null ? null : readText(format, addressOf(key), text);
  return reading?.state === 'sound' ? reading.value : null;
}

export function planMerge({ records, storage }: ProgressStore, backups: readonly Backup[]): Merge {
  const changes = new Map<string, string | null>();
  const current = (key: string) => changes.get(key) ?? storage.get(key);
  for (const [key, text] of backups.flatMap((backup) => [...backup])) {
    const format = formatOf(key);
    if (!format || text === current(key)) continue;
    // Reading sets a damaged record aside; whatever is then still unreadable must stay as it is.
    if (records.read(format, addressOf(key)) === null && storage.get(key) !== null) continue;
    const [ours, theirs] = [valueOf(format, key, current(key)), valueOf(format, key, text)];
    changes.set(key, textOf(format, ours === null ? theirs : format.join(ours, theirs)));
  }

  const isErased = (key: string) => current(keyOf(CHILD.kind, own(addressOf(key).child))) === ERASED;
  for (const key of [...changes.keys(), ...BELONGINGS.flatMap(({ kind }) => records.keys(kind))])
    if (formatOf(key) !== CHILD && isErased(key)) changes.set(key, null);
  for (const [key, text] of changes) if (text === storage.get(key)) changes.delete(key);

  const changed = (format: Format<unknown>) => [...changes].filter(([key]) => formatOf(key) === format);
  const attemptsIn = (key: string, text: string | null) => valueOf(VISIT, key, text)?.attempts.length ?? 0;
  return {
    changes,
    newChildren: changed(CHILD).filter(([key, text]) => text !== ERASED && storage.get(key) === null).length,
    newAttempts: changed(VISIT).reduce(
      (total, [key, text]) => total + Math.max(0, attemptsIn(key, text) - attemptsIn(key, storage.get(key))),
      0,
    ),
    erasing: changed(CHILD).flatMap(([key, text]) => (text === ERASED && storage.get(key) ? addressOf(key).child : [])),
  };
}

/** All or nothing: false, with everything as it was, when the browser runs out of room. */
export function applyMerge({ records, storage }: ProgressStore, { changes }: Merge): boolean {
  return batch(() => {
    const before: [string, string | null][] = [];
    for (const [key, text] of changes) {
      before.unshift([key, storage.get(key)]);
      if (records.put(key, text) || storage.problem.peek() !== 'full') continue;
      for (const entry of before) records.put(...entry);
      saveAgain(storage);
      return false;
    }
    return true;
  });
}
