import { batch } from '@preact/signals-core';
import { groupAddress, planOf } from '../progress/assignments';
import { changeChildren, undoAll, type Undo } from '../progress/class-edits';
import type { ChildFields } from '../progress/kinds/child';
import { groupKey } from '../progress/names';
import type { ProgressStore } from '../progress/store';
import { savePlan } from './plans';
import { moveQueue } from './queues';

const membersOf = (store: ProgressStore, group: string) =>
  store.children().filter((child) => groupKey(child.group) === groupKey(group));

/** The group that these children are the whole of, if they are leaving it for a name that is not in use. */
function renamedGroup(store: ProgressStore, ids: readonly string[], to: string): string | undefined {
  const from = store.children().find(({ id }) => ids.includes(id))?.group;
  if (from === undefined || membersOf(store, to).length > 0 || planOf(store, to)) return undefined;
  const members = membersOf(store, from);
  return members.length === ids.length && members.every(({ id }) => ids.includes(id)) ? from : undefined;
}

/** A plan and a queue are kept under their group's name, so a group that takes a new name takes them along. */
export function changePupils(store: ProgressStore, ids: readonly string[], changes: Partial<ChildFields>): Undo {
  const to = changes.group;
  const from = to === undefined ? undefined : renamedGroup(store, ids, to);
  if (to === undefined || from === undefined) return changeChildren(store, ids, changes);
  const plan = planOf(store, from);
  return batch(() =>
    undoAll([
      changeChildren(store, ids, changes),
      moveQueue(store, groupAddress(from), groupAddress(to)),
      ...(plan ? [savePlan(store, to, plan), savePlan(store, from, { ...plan, deleted: true })] : []),
    ]),
  );
}
