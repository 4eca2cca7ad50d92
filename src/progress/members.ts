import { at } from '../core/lists';
import type { Child } from '../learning/progress';
import { isLevel } from '../learning/skills';
import { CHILD, type ChildFields } from './kinds/child';
import { groupKey } from './names';
import { valueOf } from './records/format';
import { addressOf } from './records/keys';
import type { Records } from './records/records';

/** A child as the adult sees her. `ids` holds her own id and those of the children merged into her. */
export interface Member extends Child {
  readonly deleted: boolean;
  readonly ids: readonly string[];
}

export type Profiles = ReadonlyMap<string, ChildFields>;

export const isPlaying = ({ archived, deleted }: Member): boolean => !archived && !deleted;

export function profilesIn(records: Records): Map<string, ChildFields> {
  const profiles = new Map<string, ChildFields>();
  for (const address of records.keys(CHILD.kind).map(addressOf)) {
    const record = records.read(CHILD, address);
    if (record && record !== 'erased') profiles.set(address.child, record.fields);
  }
  return profiles;
}

/** As they would be with these records' texts in place. */
export function profilesWith(profiles: Profiles, texts: ReadonlyMap<string, string>): Map<string, ChildFields> {
  const changed = new Map(profiles);
  for (const [key, text] of texts) {
    const record = key.startsWith(`${CHILD.kind}:`) ? valueOf(CHILD, key, text) : null;
    if (record === 'erased') changed.delete(addressOf(key).child);
    else if (record) changed.set(addressOf(key).child, record.fields);
  }
  return changed;
}

/** Two devices may merge a pair in opposite directions; the least id in such a ring then stands for it. */
function headOf(id: string, profiles: Profiles): string {
  const path = [id];
  for (let current = id; ;) {
    const next = profiles.get(current)?.mergedInto ?? null;
    if (next === null || !profiles.has(next)) return current;
    if (path.includes(next)) return at(path.slice(path.indexOf(next)).sort(), 0);
    path.push((current = next));
  }
}

/** "Owls" and "owls" are one group, spelled as its first child has it. */
function withOneSpelling(members: readonly Member[]): Member[] {
  const spellings = new Map<string, string>();
  for (const { group } of [...members.filter(isPlaying), ...members])
    if (!spellings.has(groupKey(group))) spellings.set(groupKey(group), group);
  return members.map((member) => ({ ...member, group: spellings.get(groupKey(member.group)) ?? member.group }));
}

/** Everyone, archived and deleted too, in the order in which they were added. */
export function rosterOf(profiles: Profiles): Member[] {
  const families = new Map<string, string[]>();
  for (const id of [...profiles.keys()].sort()) {
    const head = headOf(id, profiles);
    families.set(head, [...(families.get(head) ?? []), id]);
  }
  const members = [...profiles]
    .sort(([first, a], [second, b]) => a.added - b.added || (first < second ? -1 : 1))
    .flatMap(([id, { avatar, name, age, group, pinnedLevel: pinned, nextLesson, archived, deleted }]) => {
      const ids = families.get(id);
      const pinnedLevel = isLevel(pinned) ? pinned : null;
      return ids ? [{ id, ids, avatar, name, age, group, pinnedLevel, nextLesson, archived, deleted }] : [];
    });
  return withOneSpelling(members);
}
