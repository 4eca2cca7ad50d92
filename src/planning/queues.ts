import { batch } from '@preact/signals-core';
import type { Child } from '../learning/progress';
import { groupAddress, idsOf, metStamp, queueAt, type Queued } from '../progress/assignments';
import { undoAll, type Undo } from '../progress/class-edits';
import { QUEUE } from '../progress/kinds/queue';
import { own, type Address } from '../progress/records/keys';
import type { ProgressStore } from '../progress/store';
import { changeRecord } from './change-record';

/** A child's queue or a group's. New lessons go to the first address; the others are of children merged into her. */
export interface Queue {
  readonly addresses: readonly [Address, ...Address[]];
  readonly children: readonly Child[];
}

export const queueOfChild = (store: ProgressStore, child: Child): Queue => ({
  addresses: [own(child.id), ...idsOf(store, child.id).flatMap((id) => (id === child.id ? [] : own(id)))],
  children: [child],
});

export const queueOfGroup = (store: ProgressStore, group: string): Queue => ({
  addresses: [groupAddress(group)],
  children: store.children().filter((child) => child.group === group),
});

export interface QueueItem extends Queued {
  readonly address: Address;
  /** How many of its children have yet to complete it. */
  readonly waiting: number;
}

/** A lesson leaves the list once every child has completed it. */
export const itemsOf = (store: ProgressStore, { addresses, children }: Queue): QueueItem[] =>
  addresses
    .flatMap((address) => queueAt(store, address).map((item) => ({ ...item, address })))
    .map((item) => ({
      ...item,
      waiting: children.filter(({ id }) => item.stamp > metStamp(store, id, item.lesson)).length,
    }))
    .filter(({ waiting }) => waiting > 0)
    .sort((a, b) => a.place - b.place);

const put = (store: ProgressStore, address: Address, lesson: string, item: [number, number] | null): Undo =>
  changeRecord(store, QUEUE, address, { [lesson]: null }, { [lesson]: item });

/** At the end of the queue, and anew for all its children: the stamp follows whatever they have completed. */
export function enqueue(store: ProgressStore, queue: Queue, lesson: string): Undo {
  const stamp = Math.max(Math.floor(store.now()), ...queue.children.map(({ id }) => metStamp(store, id, lesson) + 1));
  const place = Math.max(0, ...itemsOf(store, queue).map((item) => item.place)) + 1;
  return put(store, queue.addresses[0], lesson, [stamp, place]);
}

export const dequeue = (store: ProgressStore, { address, lesson }: QueueItem): Undo =>
  put(store, address, lesson, null);

/** Stamps stay as they are, so that nobody is set a lesson again. */
export const reorder = (store: ProgressStore, items: readonly QueueItem[]): Undo =>
  batch(() => undoAll(items.map(({ address, lesson, stamp }, place) => put(store, address, lesson, [stamp, place]))));

export const moveQueue = (store: ProgressStore, from: Address, to: Address): Undo =>
  undoAll(
    queueAt(store, from).flatMap(({ lesson, stamp, place }) => [
      put(store, to, lesson, [stamp, place]),
      put(store, from, lesson, null),
    ]),
  );
