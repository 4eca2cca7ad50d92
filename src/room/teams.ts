import { range } from '../core/lists';
import { shuffled, type Rng } from '../core/rng';
import { overallLevel } from '../learning/estimates';
import type { Child } from '../learning/progress';
import { changeRoutine, isAway, routineOf } from '../planning/routine';
import type { ProgressStore } from '../progress/store';

const calledAt = (store: ProgressStore, { id }: Child): number => routineOf(store, id).called ?? 0;

/** Those who are here, the longest uncalled first. A few minutes reach only part of a group, so this carries over the days. */
export const callingOrder = (store: ProgressStore, children: readonly Child[], rng: Rng): Child[] =>
  shuffled(children, rng)
    .filter(({ id }) => !isAway(store, id))
    .sort((a, b) => calledAt(store, a) - calledAt(store, b));

/** Her stamp follows everyone's, whatever the clock says. */
export function noteCalled(store: ProgressStore, child: string): void {
  const latest = Math.max(0, ...store.children().map((one) => calledAt(store, one)));
  changeRoutine(store, child, { called: Math.max(Math.floor(store.now()), latest + 1) });
}

/** A child stays in the team that an adult has put her in. The rest go, strongest first, to whichever is smallest. */
export function teamsOf(store: ProgressStore, children: readonly Child[], count: number): Child[][] {
  const chosen = ({ id }: Child) => routineOf(store, id).team ?? count;
  const level = ({ id, pinnedLevel }: Child) => pinnedLevel ?? overallLevel(store.estimates(id));
  const teams = range(0, count - 1).map((team) => children.filter((child) => chosen(child) === team));
  const rest = children.filter((child) => !teams.some((team) => team.includes(child)));
  for (const child of rest.sort((a, b) => level(b) - level(a)))
    teams.reduce((smallest, team) => (team.length < smallest.length ? team : smallest)).push(child);
  return teams;
}
