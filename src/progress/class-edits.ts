import { batch } from '@preact/signals-core';
import { sweepErased } from './erasure';
import { CHILD, type ChildFields } from './kinds/child';
import type { Member } from './members';
import { newPictures } from './pictures';
import { own } from './records/keys';
import type { ProgressStore } from './store';

export type Undo = () => void;

export const undoAll =
  (undos: readonly Undo[]): Undo =>
  () =>
    batch(() => [...undos].reverse().forEach((undo) => undo()));

/** Undoing is itself a later change, so it also wins over a backup that was made in between. */
export function changeChild(store: ProgressStore, id: string, changes: Partial<ChildFields>): Undo {
  const record = store.records.read(CHILD, own(id));
  const fields = record && record !== 'erased' ? Object.entries(record.fields) : [];
  store.updateChild(id, changes);
  return () => store.updateChild(id, Object.fromEntries(fields.filter(([field]) => field in changes)));
}

/** No two in a group keep one picture. Those in `yielding` give theirs up first, and after them the later added. */
export function separatePictures(store: ProgressStore, yielding: readonly string[] = []): Undo {
  const yields = ({ id }: Member) => Number(yielding.includes(id));
  const pictures = newPictures([...store.children()].sort((a, b) => yields(a) - yields(b)));
  return batch(() => undoAll([...pictures].map(([id, avatar]) => changeChild(store, id, { avatar }))));
}

/** The changes that can bring a child into a group where her picture is taken. */
const SEATING: readonly (keyof ChildFields)[] = ['group', 'archived', 'deleted', 'mergedInto', 'avatar'];

export function changeChildren(store: ProgressStore, ids: readonly string[], changes: Partial<ChildFields>): Undo {
  return batch(() => {
    const undos = ids.map((id) => changeChild(store, id, changes));
    return undoAll(SEATING.some((field) => field in changes) ? [...undos, separatePictures(store, ids)] : undos);
  });
}

/** What the others have been given and the kept child has not. */
export function inherited(kept: Member, others: readonly Member[]): Partial<ChildFields> {
  const fields = (['name', 'age', 'group', 'pinnedLevel', 'nextLesson'] as const).filter((field) => !kept[field]);
  return Object.fromEntries(
    fields.flatMap((field) => others.flatMap((other) => (other[field] ? [[field, other[field]] as const] : []))),
  );
}

/** No record moves: the others' answers count under `kept` for as long as they point to her. */
export function joinChildren(store: ProgressStore, ids: readonly string[], keptId: string): Undo {
  const kept = store.members().find(({ id }) => id === keptId);
  const others = store.members().filter(({ id }) => id !== keptId && ids.includes(id));
  if (!kept) return undoAll([]);
  return batch(() =>
    undoAll([
      changeChild(store, keptId, inherited(kept, others)),
      ...others.map(({ id }) => changeChild(store, id, { mergedInto: keptId })),
    ]),
  );
}

export const mergeChildren = (store: ProgressStore, ids: readonly string[], kept: string): Undo =>
  batch(() => undoAll([joinChildren(store, ids, kept), separatePictures(store, [kept])]));

/** For good: only a mark with her id stays, so that an old backup cannot bring her back. */
export async function eraseChildren(store: ProgressStore, children: readonly Pick<Member, 'ids'>[]): Promise<void> {
  batch(() => {
    for (const id of children.flatMap(({ ids }) => ids)) store.records.add(CHILD, own(id), 'erased');
    sweepErased(store.records);
  });
  if (store.archive.isInUse()) await store.archive.tidy();
}
