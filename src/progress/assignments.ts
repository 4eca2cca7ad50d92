import type { Child } from '../learning/progress';
import { dayOf, entryOn, type Day } from './calendar';
import { PLAN, type Plan, type PlanEntry } from './kinds/plan';
import { MET, QUEUE } from './kinds/queue';
import { groupKey } from './names';
import { own, type Address } from './records/keys';
import type { ProgressStore } from './store';

/** Its field in `met`. No lesson's id has a space. */
const PLANNED_DAY = 'planned day';

export const today = (store: ProgressStore): Day => dayOf(store.now() / 1000);

export const groupAddress = (group: string): Address => ({ child: '', name: groupKey(group) });

/** Her own id, and those of the children who were merged into her. */
export const idsOf = (store: ProgressStore, child: string): readonly string[] =>
  store.members().find(({ ids }) => ids.includes(child))?.ids ?? [child];

export function planOf({ records }: ProgressStore, group: string): Plan | null {
  const plan = records.read(PLAN, groupAddress(group))?.fields;
  return plan && !plan.deleted ? plan : null;
}

export interface Queued {
  readonly lesson: string;
  readonly stamp: number;
  readonly place: number;
}

export const queueAt = ({ records }: ProgressStore, address: Address): Queued[] =>
  Object.entries(records.read(QUEUE, address)?.fields ?? {})
    .flatMap(([lesson, item]) => (item ? { lesson, stamp: item[0], place: item[1] } : []))
    .sort((a, b) => a.place - b.place);

export const metStamp = (store: ProgressStore, child: string, field: string): number =>
  Math.max(...idsOf(store, child).map((id) => store.records.read(MET, own(id))?.[field] ?? 0));

/** What she has yet to complete: her own queue, then her group's. */
export const waitingFor = (store: ProgressStore, { id, group }: Child): Queued[] =>
  [...idsOf(store, id).map(own), groupAddress(group)]
    .flatMap((address) => queueAt(store, address))
    .filter(({ lesson, stamp }) => stamp > metStamp(store, id, lesson));

/** What her group's plan has for a day, until she has done it. */
export function plannedFor(store: ProgressStore, { id, group }: Child): PlanEntry | undefined {
  const day = today(store);
  const plan = planOf(store, group);
  return plan && metStamp(store, id, PLANNED_DAY) !== Date.parse(day) ? entryOn(plan, day) : undefined;
}

/** The ids that an adult has put before the tutor's choice, in the order in which she is offered them. */
export function assignedTo(store: ProgressStore, child: Child): string[] {
  const queued = waitingFor(store, child).map(({ lesson }) => lesson);
  return [child.nextLesson, ...queued, plannedFor(store, child)?.id].filter((id): id is string => Boolean(id));
}

/** Completing takes the setting's own stamp, so a later setting of the same lesson stands, on any clock. */
export function meetAssignments(store: ProgressStore, child: Child, played: string): void {
  const meet = (field: string, stamp: number) => store.records.add(MET, own(child.id), { [field]: stamp });
  for (const { lesson, stamp } of waitingFor(store, child)) if (lesson === played) meet(lesson, stamp);
  if (plannedFor(store, child)?.id === played) meet(PLANNED_DAY, Date.parse(today(store)));
}
