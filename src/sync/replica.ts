import { batch } from '@preact/signals-core';
import { unique } from '../core/lists';
import { CHILD } from '../progress/kinds/child';
import { noteSent, noteUnsent, unsentKeys } from '../progress/outbox';
import type { Entry } from '../progress/room';
import type { ProgressStore } from '../progress/store';
import { LIMITS } from './limits';
import { FROM_THE_START, partyFor, type MembershipState } from './membership';
import type { Ask, Mark, Notices } from './protocol';
import { mayWrite } from './roles';
import type { Shelf } from './shelf';

/** A push ends once it is this long, which leaves room in the message for the largest record. */
const PUSH_CHARACTERS = 300_000;

const isChild = (key: string) => key.startsWith(`${CHILD.kind}:`);

export type Replica = ReturnType<typeof openReplica>;

/**
 * Keeps one shelf in step with the server. Every step can be repeated, so a failure anywhere needs no mending but the
 * next pass: a record stays marked until its own text is acknowledged, and the cursor moves only past what is stored.
 */
export function openReplica(store: ProgressStore, state: MembershipState, shelf: Shelf, ask: Ask) {
  const { records } = store;
  const place = () => state.read()[shelf.name];
  const move = (changes: Partial<ReturnType<typeof place>>) =>
    state.change({ [shelf.name]: { ...place(), ...changes } });
  /** Texts that the server has refused. They stay marked, and are tried again when a child arrives or at a new connection. */
  const refused = new Map<string, string>();

  function hear(at: Mark): void {
    if (at.seq > (state.read().seen?.seq ?? 0)) state.change({ seen: at });
  }

  function mine(keys: readonly string[]): string[] {
    const party = partyFor(store, state.read());
    return keys.filter((key) => shelf.holds(key) && mayWrite(party, key));
  }

  const marked = () => mine(unsentKeys(records));
  const owesAll = () => place().sent !== shelf.bulkChanges();

  async function takeIn(entries: readonly Entry[], at: Mark): Promise<void> {
    hear(at);
    if (entries.length > 0) await shelf.takeIn(entries);
    if (entries.some(([key]) => isChild(key))) refused.clear();
  }

  async function pull(): Promise<void> {
    for (let hasMore = true; hasMore;) {
      const page = await ask('pull', { shelf: shelf.name, cursor: place().cursor });
      await takeIn(page.entries, page.at);
      move({ cursor: page.cursor });
      ({ hasMore } = page);
    }
  }

  async function send(entries: Entry[]): Promise<void> {
    const reply = await ask('push', { entries });
    hear(reply.at);
    const [causes, corrections] = [new Map(reply.refused), new Map(reply.corrections)];
    for (const [key, text] of entries) {
      const now = await shelf.text(key);
      if (causes.has(key) && now !== null) {
        refused.set(key, text);
        noteUnsent(records, [key]);
      } else if (now === text) {
        const correction = corrections.get(key);
        batch(() => {
          if (correction) records.put(key, correction);
          noteSent(records, key);
        });
      }
    }
  }

  /** `isFirst`: what was marked long ago may have moved to the archive since, or have been removed. */
  async function push(isFirst: boolean): Promise<void> {
    const [bulk, isAll, waiting] = [shelf.bulkChanges(), owesAll(), marked()];
    const all = isAll || (isFirst && waiting.length > 0) ? await shelf.keys() : [];
    const keys = unique([...waiting, ...(isAll ? mine(all) : [])]);
    let [entries, size]: [Entry[], number] = [[], 0];
    for (const key of [...keys.filter(isChild), ...keys.filter((key) => !isChild(key))]) {
      const text = await shelf.text(key);
      if (text === null && isFirst) noteSent(records, key);
      if (text === null || refused.get(key) === text) continue;
      // One that the server would hang up on is left waiting, where the desk counts it.
      if (text.length > LIMITS.recording) continue;
      entries.push([key, text]);
      size += text.length;
      if (entries.length < LIMITS.recordsInPush && size < PUSH_CHARACTERS) continue;
      await send(entries);
      [entries, size] = [[], 0];
    }
    if (entries.length > 0) await send(entries);
    if (isAll) move({ sent: bulk });
  }

  let queue: Promise<unknown> = Promise.resolve();
  /** One step at a time, so that an old reply never lands on top of a newer. Resolves to whether it was done. */
  function inTurn(step: () => unknown): Promise<boolean> {
    const outcome = queue.then(step).then(
      () => true,
      () => false,
    );
    queue = outcome;
    return outcome;
  }

  let isFirstPush = true;
  const due: Partial<Record<'pull' | 'push', Promise<boolean>>> = {};
  /** However often a step is asked for while it waits, it runs once. */
  const once = (name: keyof typeof due, step: () => Promise<void>) => () =>
    (due[name] ??= inTurn(() => {
      due[name] = undefined;
      return step();
    }));

  return {
    /** Reactive. */
    unsent: (): number => Math.max(marked().length, Number(owesAll())),
    pull: once('pull', pull),
    push: once('push', async () => {
      await push(isFirstPush);
      isFirstPush = false;
    }),
    /** Call it at each connection. It waits its turn, so that the last connection's work cannot undo it. */
    restart(isRestored: boolean): void {
      due.pull = due.push = undefined;
      void inTurn(() => {
        if (isRestored) move(FROM_THE_START[shelf.name]);
        refused.clear();
        isFirstPush = true;
      });
    },
    /** What the server has announced saves a pull, unless something was missed before it. */
    hearChanges: ({ after, at, entries }: Parameters<Notices['changes']>[0]) =>
      inTurn(async () => {
        await takeIn(entries, at);
        const { cursor } = place();
        if (cursor.seq === after && cursor.scope !== '') move({ cursor: { ...cursor, seq: at.seq } });
        else if (cursor.seq < at.seq) await pull();
      }),
  };
}
