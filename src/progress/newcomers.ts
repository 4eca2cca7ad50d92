import { batch } from '@preact/signals-core';
import type { Child } from '../learning/progress';
import { checksum } from './checksum';
import { changeChild, separatePictures, undoAll, type Undo } from './class-edits';
import { belongings } from './erasure';
import { CHILD } from './kinds/child';
import { mayShareGroup, nameKey } from './names';
import { hasJoinedClass } from './outbox';
import { animalFor, isPictureFree } from './pictures';
import { keyOf, own } from './records/keys';
import type { ProgressStore } from './store';

type Listed = Pick<Child, 'name' | 'group'>;

export interface Newcomer extends Listed {
  readonly avatar: string;
  readonly id: string | undefined;
  /** Someone of this name and group is in the class already. */
  readonly known: boolean;
}

/** Fewer names than this could well be other children on another device. */
const TELLING_LIST = 4;

/** The same names, in any order, give the same ids and pictures on every device, so the tablets merge into one class. */
export function newcomers(store: ProgressStore, list: readonly Listed[]): Newcomer[] {
  const names = list
    .map(({ name }) => name)
    .sort()
    .join('\n');
  const unmatched = store.members().filter(({ deleted }) => !deleted);
  const matched = list.map(({ name, group }, place) => {
    const namesakes = list.slice(0, place).filter((other) => other.name === name).length;
    const id = [`${name}\n${namesakes}\n${names}`, name]
      .map((text) => checksum(text).toString(36))
      .join('')
      .slice(0, 9);
    const key = nameKey(name);
    const twin =
      unmatched.find(({ ids }) => ids.includes(id)) ??
      unmatched.find((one) => nameKey(one.name) === key && mayShareGroup(one.group, group));
    if (twin) unmatched.splice(unmatched.indexOf(twin), 1);
    const newId = twin || list.length < TELLING_LIST ? undefined : id;
    const former = store.members().find(({ ids }) => newId !== undefined && ids.includes(newId));
    // One who was deleted comes back as she was, but for what the list now says.
    return { name, group: group || (former?.group ?? ''), avatar: former?.avatar ?? '', known: !!twin, id: newId };
  });

  const taken: Pick<Child, 'avatar' | 'group'>[] = [...store.children()];
  // A known name is seldom added again, so it takes its picture last.
  const rank = ({ known, avatar }: Newcomer) => (known ? 2 : avatar ? 0 : 1);
  const byName = (a: Listed, b: Listed) => Number(a.name > b.name) - Number(a.name < b.name);
  for (const child of [...matched].sort((a, b) => rank(a) - rank(b) || byName(a, b))) {
    if (!child.avatar || !isPictureFree(child, taken)) child.avatar = animalFor(child.group, taken);
    taken.push(child);
  }
  return matched;
}

function add(store: ProgressStore, { id: wanted, name, group, avatar }: Newcomer, age: number | null): Undo {
  const former = store.members().find(({ ids }) => wanted !== undefined && ids.includes(wanted));
  if (former)
    return changeChild(store, former.id, { archived: false, deleted: false, group, avatar, age: age ?? former.age });
  const { id } = store.addChild({ name, group, avatar, age }, wanted);
  return () => {
    // A child who has not played leaves no trace, which would otherwise delete her on the other tablets too.
    // But a class server has her already, and must be told.
    if (hasJoinedClass(store.records) || belongings(store.records.allKeys(), [id]).length > 0)
      store.updateChild(id, { deleted: true });
    else store.records.put(keyOf(CHILD.kind, own(id)), null);
  };
}

export const addChildren = (store: ProgressStore, children: readonly Newcomer[], age: number | null): Undo =>
  batch(() => undoAll([...children.map((child) => add(store, child, age)), separatePictures(store)]));
