import { batch } from '@preact/signals';
import type { ListedChild } from '../roster';
import { isMatchOf } from '../storage/saved-matches';
import { checksum } from './checksum';
import { CHILD, type ChildFields } from './child-record';
import { BELONGINGS } from './formats';
import { addressOf, keyOf, own } from './keys';
import { ASIDE } from './records';
import type { Member } from './roster';
import type { ProgressStore } from './store';

export type Undo = () => void;

const belongings = ({ records }: ProgressStore, id: string) => BELONGINGS.flatMap(({ kind }) => records.keys(kind, id));

function fieldsOf(store: ProgressStore, id: string): ChildFields | undefined {
  const record = store.records.read(CHILD, own(id));
  return record && record !== 'erased' ? record.fields : undefined;
}

/** Undoing is itself a later change, so it also wins over a backup that was made in between. */
export function changeChildren(store: ProgressStore, ids: readonly string[], changes: Partial<ChildFields>): Undo {
  const before = ids.map((id) => ({
    id,
    fields: Object.fromEntries(Object.entries(fieldsOf(store, id) ?? {}).filter(([field]) => field in changes)),
  }));
  batch(() => ids.forEach((id) => store.updateChild(id, changes)));
  return () => batch(() => before.forEach(({ id, fields }) => store.updateChild(id, fields)));
}

/** No record moves: the others' answers count under `kept` for as long as they point to her. */
export const mergeChildren = (store: ProgressStore, ids: readonly string[], kept: string): Undo =>
  changeChildren(
    store,
    ids.filter((id) => id !== kept),
    { mergedInto: kept },
  );

/** For good: only a mark with her id stays, so that an old backup cannot bring her back. */
export function eraseChild(store: ProgressStore, { ids }: Member): void {
  const { records, storage } = store;
  batch(() => {
    for (const id of ids) {
      const setAside = records.keys(ASIDE).filter((key) => addressOf(addressOf(key).name).child === id);
      // An unfinished match holds its players' names too.
      const matches = storage.keys().filter((key) => isMatchOf(id, key, storage));
      for (const key of [...belongings(store, id), ...setAside, ...matches]) records.put(key, null);
      records.add(CHILD, own(id), 'erased');
    }
  });
}

export interface Newcomer extends ListedChild {
  readonly avatar: string;
  readonly id: string | undefined;
  /** Someone of this name and group is in the class already. */
  readonly known: boolean;
}

const sameName = (a: string, b: string): boolean =>
  a.toLowerCase().replace(/ё/g, 'е') === b.toLowerCase().replace(/ё/g, 'е');

/** Fewer names than this could well be other children on another device. */
const TELLING_LIST = 4;

/** The same list gives the same ids on every device, so tablets that were each given it merge into one class. */
export function newcomers(store: ProgressStore, list: readonly ListedChild[], avatars: readonly string[]): Newcomer[] {
  const names = list
    .map(({ name }) => name)
    .sort()
    .join('\n');
  const unmatched = store.members().filter(({ deleted }) => !deleted);
  const taken = store.children().map(({ avatar }) => avatar);
  const matched = list.map(({ name, group }, place) => {
    const namesakes = list.slice(0, place).filter((other) => other.name === name).length;
    const id = [`${name}\n${namesakes}\n${names}`, name]
      .map((text) => checksum(text).toString(36))
      .join('')
      .slice(0, 9);
    const twin =
      unmatched.find(({ ids }) => ids.includes(id)) ??
      unmatched.find((one) => sameName(one.name, name) && (!group || !one.group || one.group === group));
    if (twin) unmatched.splice(unmatched.indexOf(twin), 1);
    return { name, group, avatar: '', known: Boolean(twin), id: twin || list.length < TELLING_LIST ? undefined : id };
  });
  // A known name is seldom added again, so it takes its picture last.
  for (const child of [...matched].sort((a, b) => Number(a.known) - Number(b.known)))
    taken.push((child.avatar = leastUsed(avatars, taken)));
  return matched;
}

function leastUsed(avatars: readonly string[], taken: readonly string[]): string {
  const uses = avatars.map((avatar) => taken.filter((one) => one === avatar).length);
  return avatars[uses.indexOf(Math.min(...uses))] ?? '';
}

export function addChildren(store: ProgressStore, children: readonly Newcomer[], age: number | null): Undo {
  const ids = batch(() =>
    children.map(({ id, name, group, avatar }) => store.addChild({ name, group, avatar, age }, id).id),
  );
  return () =>
    batch(() => {
      // A child who has not played leaves no trace, which would otherwise delete her on the other tablets too.
      for (const id of ids)
        if (belongings(store, id).length > 0) store.updateChild(id, { deleted: true });
        else store.records.put(keyOf(CHILD.kind, own(id)), null);
    });
}
