import { unique } from '../core/lists';
import type { Visit } from '../learning/progress';
import { FINISHED, GARDEN } from './kinds/garden';
import { edit, type Editable } from './records/editable';
import type { Format } from './records/format';
import { own } from './records/keys';
import { GUEST, type ProgressStore } from './store';

type Fields = Readonly<Record<string, unknown>>;

/** Nothing is earned past this many games, so no more are noted. */
const MOST_GAMES = 40;
const UNTOUCHED: Editable<Fields> = { fields: {}, edited: {} };

/** Her record, joined with those of the children who were merged into her. */
function joined<T>(store: ProgressStore, format: Format<T>, child: string, blank: T): T {
  const ids = store.members().find((member) => member.ids.includes(child))?.ids ?? [child];
  return ids.reduce((all, id) => format.join(all, store.records.read(format, own(id)) ?? blank), blank);
}

const isPresent = (store: ProgressStore, child: string): boolean =>
  child === GUEST || store.members().some(({ ids }) => ids.includes(child));

export const gardenFields = (store: ProgressStore, child: string): Fields =>
  joined(store, GARDEN, child, UNTOUCHED).fields;

export function editGarden(store: ProgressStore, child: string, changes: Fields): void {
  if (Object.keys(changes).length === 0 || !isPresent(store, child)) return;
  store.records.add(GARDEN, own(child), edit(joined(store, GARDEN, child, UNTOUCHED), changes, store.now()));
}

/** A lesson that came by a code, from a host or from release 0.1 was a game too. */
export const gamesFinished = (store: ProgressStore, child: string): number =>
  Math.max(joined(store, FINISHED, child, []).length, store.completedLessons(child).length);

function noteFinished(store: ProgressStore, child: string, session: string): void {
  const noted = joined(store, FINISHED, child, []);
  if (noted.length >= MOST_GAMES || noted.includes(session) || !isPresent(store, child)) return;
  // Lessons that came without their sessions stand in for them, so that this game counts on top.
  const standIns = store.completedLessons(child).slice(noted.length, MOST_GAMES);
  store.records.add(FINISHED, own(child), unique([...standIns, session]).sort());
}

/** Stores a visit, and counts it towards her hats if she has played it to the end. */
export function saveGame(store: ProgressStore, visit: Visit): void {
  if (visit.completed) noteFinished(store, visit.child, visit.session);
  store.saveVisit(visit);
}

/** What a guest has arranged since then, in milliseconds, fills the gaps in this child's garden. */
export function adoptGuestGarden(store: ProgressStore, child: string, since: number): void {
  const { fields, edited } = joined(store, GARDEN, GUEST, UNTOUCHED);
  const hers = gardenFields(store, child);
  const fresh = Object.entries(fields).filter(([field]) => (edited[field] ?? 0) >= since && !(field in hers));
  editGarden(store, child, Object.fromEntries(fresh));
}
