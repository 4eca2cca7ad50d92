import { action, computed } from '@preact/signals-core';
import { unique } from '../core/lists';
import type { Attempt } from '../learning/attempt';
import { observe, startingEstimates, type Estimates } from '../learning/estimates';
import type { Child, ChildDetails, Progress, Visit } from '../learning/progress';
import { openArchive, type Archive } from './archive';
import { meetAssignments } from './assignments';
import { estimatesAfter, isKnown, placementsOf, readHistory, type History } from './history';
import type { KeyValue } from './key-value';
import { CHECK } from './kinds/check';
import { BLANK_CHILD, CHILD, withLessonMet, type ChildFields } from './kinds/child';
import { DONE } from './kinds/done';
import { BASELINE } from './kinds/levels';
import type { StoredAttempt } from './kinds/packed-attempts';
import { PLACEMENT } from './kinds/placement';
import { RECENT, type Begun } from './kinds/recent';
import { VISIT } from './kinds/visit';
import { isPlaying, profilesIn, rosterOf, type Member } from './members';
import { edit } from './records/editable';
import { addressOf, own } from './records/keys';
import { openRecords, type Records } from './records/records';
import { DEVICE } from './records/texts';
import { refreshSummaries, saveSummaries, summaryOf } from './summary';

/** Stands for whoever plays without a picture: only the lessons completed are kept. */
export const GUEST = 'guest';

/** Reading from it inside a component or an effect subscribes to what was read. */
export interface ProgressStore extends Progress {
  children(): readonly Member[];
  /** With the `id` of a child who exists, brings her back as she is. Use the id of the child that it returns. */
  addChild(details: ChildDetails & { readonly avatar: string }, id?: string): Child;
  updateChild(id: string, details: Partial<ChildFields>): void;
  members(): readonly Member[];
  /** Includes the children merged into her. Her oldest sessions are in it only while the archive is open. */
  history(child: string): History;
  /** A caller that has her history passes it, to save reading it twice. */
  estimates(child: string, history?: History): Estimates;
  /** The last few lessons that she began, oldest first. */
  recentLessons(child: string): readonly Begun[];
  /** The least stamp that comes after all that is known of her. */
  clock(child: string): number;
  /** Stays the same for as long as her history and estimates do. */
  revision(child: string): string;
  readonly records: Records;
  readonly archive: Archive;
  readonly storage: KeyValue;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly newId: () => string;
}

/** November 2023. An earlier date comes from a clock that has been reset, and her last known one is nearer the truth. */
const EARLIEST_DATE = 1_700_000_000;

export function createProgress(storage: KeyValue, now: () => number, newId: () => string): ProgressStore {
  const records = openRecords(storage);
  const roster = computed(() => rosterOf(profilesIn(records)));
  const playing = computed(() => roster.value.filter(isPlaying));
  const byId = computed(() => new Map(roster.value.flatMap((member) => member.ids.map((id) => [id, member]))));
  const memberOf = (id: string) => byId.value.get(id);
  const idsOf = (id: string) => memberOf(id)?.ids ?? [id];
  const isErased = (id: string) => records.read(CHILD, own(id)) === 'erased';

  const archive = openArchive(records, storage, {
    refresh: () => refreshSummaries(store),
    save: (children) => saveSummaries(store, children),
  });
  const history = (child: string) =>
    readHistory(records, idsOf(child), summaryOf(records, memberOf(child)?.id ?? child));

  function revision(child: string): string {
    const kinds = [VISIT.kind, BASELINE.kind, PLACEMENT.kind, CHECK.kind, DEVICE];
    const revisions = idsOf(child).map((id) => [id, kinds.map((kind) => records.revision(kind, id))]);
    return JSON.stringify([memberOf(child)?.age, archive.state.value === 'open', records.hasArchived(), revisions]);
  }

  /** Each child's fold is kept for as long as her revision stands, so a new answer costs one step. */
  const folds = new Map<string, { revision: string; estimates: Estimates; clock: number }>();

  function foldOf(child: string, given?: History) {
    const known = folds.get(child);
    if (known?.revision === revision(child)) return known;
    const past = given ?? history(child);
    const estimates = estimatesAfter(startingEstimates(memberOf(child)?.age ?? null), past);
    const fold = { revision: revision(child), estimates, clock: past.clock };
    folds.set(child, fold);
    return fold;
  }

  function record(child: string, session: string, visit: Visit | null, attempt: StoredAttempt | null): void {
    const fold = foldOf(child);
    records.add(VISIT, { child, name: session }, { visit, attempts: attempt ? [attempt] : [] });
    const estimates = attempt && isKnown(attempt) ? observe(fold.estimates, attempt) : fold.estimates;
    folds.set(child, { revision: revision(child), estimates, clock: attempt ? attempt.stamp + 1 : fold.clock });
  }

  const dated = (child: string, at: number) => Math.round(at < EARLIEST_DATE ? Math.max(at, foldOf(child).clock) : at);

  function updateChild(id: string, details: Partial<ChildFields>): void {
    const stored = records.read(CHILD, own(id));
    if (stored && stored !== 'erased') records.add(CHILD, own(id), edit(stored, details, now()));
  }

  let lastAdded = 0;
  function addChild(details: ChildDetails & { readonly avatar: string }, id = newId()): Child {
    if (isErased(id)) return addChild(details, `${id}+`);
    lastAdded = Math.max(now(), lastAdded + 1);
    const { fields } = edit({ fields: { ...BLANK_CHILD, added: lastAdded }, edited: {} }, details, 0);
    const known = memberOf(id);
    if (known) updateChild(known.id, { archived: false, deleted: false });
    else records.add(CHILD, own(id), { fields, edited: {} });
    return memberOf(id) ?? { id, ...fields, pinnedLevel: null };
  }

  const store: ProgressStore = {
    records,
    archive,
    storage,
    now,
    newId,
    history,
    revision,
    estimates: (child, given) => foldOf(child, given).estimates,
    clock: (child) => foldOf(child).clock,
    addChild: action(addChild),
    updateChild: action(updateChild),
    members: () => roster.value,
    children: () => playing.value,
    recentLessons: (child) =>
      idsOf(child).reduce<readonly Begun[]>((all, id) => RECENT.join(all, records.read(RECENT, own(id)) ?? []), []),
    completedLessons: (child) =>
      unique([
        ...idsOf(child).flatMap((id) => records.keys(DONE.kind, id).map((key) => addressOf(key).name)),
        ...placementsOf(records, idsOf(child)).flatMap(({ lessons }) => lessons),
      ]).sort(),
    addAttempt: action((attempt: Attempt) => {
      const { child, session, index } = attempt;
      if (child === GUEST || isErased(child)) return;
      if (records.read(VISIT, { child, name: session })?.attempts.some((stored) => stored.index === index)) return;
      const at = dated(child, attempt.at);
      record(child, session, null, { ...attempt, at, stamp: Math.max(at, foldOf(child).clock) });
    }),
    saveVisit: action((visit: Visit) => {
      const { child, session, lesson, completed } = visit;
      if (isErased(child)) return;
      if (child !== GUEST) record(child, session, { ...visit, at: dated(child, visit.at) }, null);
      const member = memberOf(child);
      if (completed && member) meetAssignments(store, member, lesson ?? visit.game);
      if (child !== GUEST && lesson !== null) records.add(RECENT, own(child), [[Math.round(visit.at), lesson]]);
      if (!completed || lesson === null) return;
      records.add(DONE, { child, name: lesson }, true);
      const address = own(member?.id ?? child);
      const profile = records.read(CHILD, address);
      if (profile && profile !== 'erased' && profile.fields.nextLesson === lesson)
        records.add(CHILD, address, withLessonMet(profile));
    }),
  };
  return store;
}
