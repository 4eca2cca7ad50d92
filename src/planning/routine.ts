import { today } from '../progress/assignments';
import type { Undo } from '../progress/class-edits';
import { ROUTINE } from '../progress/kinds/adult';
import { own } from '../progress/records/keys';
import type { ProgressStore } from '../progress/store';
import { changeRecord } from './change-record';

const UNSET = { minutes: null, away: null, team: null, called: 0 };

export const routineOf = (store: ProgressStore, child: string) =>
  store.records.read(ROUTINE, own(child))?.fields ?? UNSET;

export const changeRoutine = (
  store: ProgressStore,
  child: string,
  changes: Partial<ReturnType<typeof routineOf>>,
): Undo => changeRecord(store, ROUTINE, own(child), UNSET, changes);

/** It lapses by itself, so nobody has to mark her back in tomorrow. */
export const isAway = (store: ProgressStore, child: string): boolean => routineOf(store, child).away === today(store);

export const setAway = (store: ProgressStore, child: string, away: boolean): Undo =>
  changeRoutine(store, child, { away: away ? today(store) : null });
