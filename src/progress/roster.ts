import { at } from '../core/lists';
import type { Child } from '../learning/progress';
import { CHILD, type ChildFields } from './child-record';
import { addressOf } from './keys';
import type { Records } from './records';

/** A child as the adult sees her. `ids` holds her own id and those of the children merged into her. */
export interface Member extends Child {
  readonly deleted: boolean;
  readonly ids: readonly string[];
}

/** Two devices may merge a pair in opposite directions; the least id in such a ring then stands for it. */
function headOf(id: string, profiles: ReadonlyMap<string, ChildFields>): string {
  const path = [id];
  for (let current = id; ;) {
    const next = profiles.get(current)?.mergedInto ?? null;
    if (next === null || !profiles.has(next)) return current;
    if (path.includes(next)) return at(path.slice(path.indexOf(next)).sort(), 0);
    path.push((current = next));
  }
}

/** Everyone, archived and deleted too, in the order in which they were added. */
export function readRoster(records: Records): Member[] {
  const profiles = new Map<string, ChildFields>();
  for (const address of records.keys(CHILD.kind).sort().map(addressOf)) {
    const record = records.read(CHILD, address);
    if (record && record !== 'erased') profiles.set(address.child, record.fields);
  }
  const families = new Map<string, string[]>();
  for (const id of profiles.keys()) {
    const head = headOf(id, profiles);
    families.set(head, [...(families.get(head) ?? []), id]);
  }
  return [...profiles]
    .sort(([, a], [, b]) => a.added - b.added)
    .flatMap(([id, { avatar, name, age, group, pinnedLevel, nextLesson, archived, deleted }]) => {
      const ids = families.get(id);
      return ids ? [{ id, ids, avatar, name, age, group, pinnedLevel, nextLesson, archived, deleted }] : [];
    });
}
