import { idsOf, today } from '../progress/assignments';
import type { Undo } from '../progress/class-edits';
import { ROUTINE } from '../progress/kinds/adult';
import { own } from '../progress/records/keys';
import type { ProgressStore } from '../progress/store';
import { changeRecord } from './change-record';

const UNSET = { minutes: null, away: null, team: null, called: 0 };

/** With what was set for the children who were merged into her. */
function joinedRoutine(store: ProgressStore, child: string) {
  const [first, ...others] = idsOf(store, child).flatMap((id) => store.records.read(ROUTINE, own(id)) ?? []);
  return first && others.reduce((a, b) => ROUTINE.join(a, b), first);
}

export const routineOf = (store: ProgressStore, child: string) => joinedRoutine(store, child)?.fields ?? UNSET;

export function changeRoutine(
  store: ProgressStore,
  child: string,
  changes: Partial<ReturnType<typeof routineOf>>,
): Undo {
  // Her own record takes the others' in first, so that the change is stamped later than theirs.
  const joined = joinedRoutine(store, child);
  if (joined) store.records.add(ROUTINE, own(child), joined);
  return changeRecord(store, ROUTINE, own(child), UNSET, changes);
}

/** It lapses by itself, so nobody has to mark her back in tomorrow. */
export const isAway = (store: ProgressStore, child: string): boolean => routineOf(store, child).away === today(store);

export const setAway = (store: ProgressStore, child: string, away: boolean): Undo =>
  changeRoutine(store, child, { away: away ? today(store) : null });
