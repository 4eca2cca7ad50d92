import { action, computed } from '@preact/signals';
import { unique } from '../core/lists';
import type { Attempt } from '../learning/attempt';
import { observe, observeAll, startingEstimates, type Estimates } from '../learning/estimates';
import type { Child, ChildDetails, Progress, Visit } from '../learning/progress';
import type { KeyValue } from '../storage/key-value';
import { BLANK_CHILD, CHILD, edit, type ChildFields } from './child-record';
import { addressOf, own } from './keys';
import { openRecords, type Records } from './records';
import { readRoster, type Member } from './roster';
import { BASELINE, DONE, type Baseline } from './small-records';
import { VISIT } from './visit-record';

/** Stands for whoever plays without a picture: only the lessons completed are kept. */
export const GUEST = 'guest';

/** Both lists run from the oldest to the newest. */
export interface History {
  readonly attempts: readonly Attempt[];
  readonly visits: readonly Visit[];
  readonly baseline: Baseline | null;
}

/** Reading from it inside a component or an effect subscribes to what was read. */
export interface ProgressStore extends Progress {
  /** With the `id` of a child who exists, brings her back as she is. Use the id of the child that it returns. */
  addChild(details: ChildDetails & { readonly avatar: string }, id?: string): Child;
  updateChild(id: string, details: Partial<ChildFields>): void;
  members(): readonly Member[];
  /** Includes the children merged into her. */
  history(child: string): History;
  /** A caller that has her history passes it, to save reading it twice. */
  estimates(child: string, history?: History): Estimates;
  /** Stays the same for as long as her history and estimates do. */
  revision(child: string): string;
  readonly records: Records;
  readonly storage: KeyValue;
  /** Milliseconds since 1970. */
  readonly now: () => number;
}

const bySession = (a: Attempt | Visit, b: Attempt | Visit) =>
  Number(a.session > b.session) - Number(a.session < b.session);
const inOrder = (a: Attempt, b: Attempt) => a.at - b.at || bySession(a, b) || a.index - b.index;

export function createProgress(storage: KeyValue, now: () => number, newId: () => string): ProgressStore {
  const records = openRecords(storage);
  const roster = computed(() => readRoster(records));
  const playing = computed(() => roster.value.filter(({ archived, deleted }) => !archived && !deleted));
  const byId = computed(() => new Map(roster.value.flatMap((member) => member.ids.map((id) => [id, member]))));
  const memberOf = (id: string) => byId.value.get(id);
  const idsOf = (id: string) => memberOf(id)?.ids ?? [id];
  const isErased = (id: string) => records.read(CHILD, own(id)) === 'erased';

  function history(child: string): History {
    const ids = idsOf(child);
    const addresses = ids.flatMap((id) => records.keys(VISIT.kind, id)).map(addressOf);
    const stored = addresses.flatMap((address) => records.read(VISIT, address) ?? []);
    const baselines = ids.flatMap((id) => records.read(BASELINE, own(id)) ?? []);
    // `flatMap` is many times slower over a year of attempts.
    const attempts: Attempt[] = [];
    for (const record of stored) attempts.push(...record.attempts);
    return {
      attempts: attempts.sort(inOrder),
      visits: stored.flatMap(({ visit }) => visit ?? []).sort((a, b) => a.at - b.at || bySession(a, b)),
      baseline: baselines.length > 0 ? baselines.reduce((a, b) => BASELINE.join(a, b)) : null,
    };
  }

  /** Each child's fold is kept while `source` still describes her records, so a new answer costs one step. */
  const folds = new Map<string, { source: string; estimates: Estimates; since: number; last: Attempt | undefined }>();
  const sourceOf = (child: string) =>
    JSON.stringify([
      memberOf(child)?.age,
      idsOf(child).map((id) => [id, records.revision(VISIT.kind, id), records.revision(BASELINE.kind, id)]),
    ]);

  function estimates(child: string, given?: History): Estimates {
    const source = sourceOf(child);
    const known = folds.get(child);
    if (known?.source === source) return known.estimates;
    const { attempts, baseline } = given ?? history(child);
    const since = baseline?.at ?? 0;
    const start = baseline?.estimates ?? startingEstimates(memberOf(child)?.age ?? null);
    const folded = observeAll(
      start,
      attempts.filter(({ at }) => at >= since),
    );
    folds.set(child, { source, estimates: folded, since, last: attempts[attempts.length - 1] });
    return folded;
  }

  function record(child: string, session: string, visit: Visit | null, attempt: Attempt | null): void {
    const fold = folds.get(child);
    const fresh = fold?.source === sourceOf(child);
    records.add(VISIT, { child, name: session }, { visit, attempts: attempt ? [attempt] : [] });
    if (!fold || !fresh) return;
    if (attempt && (attempt.at < fold.since || (fold.last && inOrder(fold.last, attempt) >= 0))) return;
    const step = attempt && { estimates: observe(fold.estimates, attempt), last: attempt };
    folds.set(child, { ...fold, ...step, source: sourceOf(child) });
  }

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
    return memberOf(id) ?? { id, ...fields };
  }

  return {
    records,
    storage,
    now,
    history,
    estimates,
    revision: sourceOf,
    addChild: action(addChild),
    updateChild: action(updateChild),
    members: () => roster.value,
    children: () => playing.value,
    completedLessons: (child) =>
      unique(idsOf(child).flatMap((id) => records.keys(DONE.kind, id).map((key) => addressOf(key).name))).sort(),
    addAttempt: action((attempt: Attempt) => {
      const { child, session, index } = attempt;
      if (child === GUEST || isErased(child)) return;
      if (records.read(VISIT, { child, name: session })?.attempts.some((stored) => stored.index === index)) return;
      record(child, session, null, { ...attempt, at: Math.round(attempt.at) });
    }),
    saveVisit: action((visit: Visit) => {
      const { child, session, lesson, completed } = visit;
      if (isErased(child)) return;
      if (child !== GUEST) record(child, session, visit, null);
      if (!completed || lesson === null) return;
      records.add(DONE, { child, name: lesson }, true);
      const member = memberOf(child);
      if (member?.nextLesson === lesson) updateChild(member.id, { nextLesson: null });
    }),
  };
}
