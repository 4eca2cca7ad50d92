import { batch } from '@preact/signals-core';
import * as v from 'valibot';
import { OUTCOMES } from '../learning/attempt';
import { LEVELS, SKILLS } from '../learning/skills';
import { SLIPS } from '../learning/slips';
import { saveGame } from '../progress/garden';
import { HOMEWORK } from '../progress/kinds/adult';
import { VISIT, type VisitRecord } from '../progress/kinds/visit';
import type { Member } from '../progress/members';
import { addressOf } from '../progress/records/keys';
import type { ProgressStore } from '../progress/store';

/** One link brings back this many plays in all, each with this many answers at most. */
export const HOMEWORK_LIMITS = { plays: 10, answers: 200 };

const keysOf = ({ records }: ProgressStore, child?: string) => records.keys(HOMEWORK.kind, child).map(addressOf);

/** The id that her link carries. Asked for again, it is the same until some play has come back by it. */
export function homeworkFor(store: ProgressStore, child: string, lesson: string): string {
  const open = sentTo(store, child).find((sent) => sent.lesson === lesson && sent.plays === 0);
  if (open) return open.id;
  const name = store.newId() + store.newId();
  store.records.add(
    HOMEWORK,
    { child, name },
    { fields: { lesson, made: Math.floor(store.now() / 1000) }, edited: {} },
  );
  return name;
}

const playsOf = ({ records }: ProgressStore, child: string, id: string): number =>
  records.keys(VISIT.kind, child).filter((key) => addressOf(key).name.startsWith(`${id}.`)).length;

/** Her homework, oldest first, with how many plays each has brought back. */
export const sentTo = (store: ProgressStore, child: string) =>
  keysOf(store, child)
    .flatMap((address) => {
      const fields = store.records.read(HOMEWORK, address)?.fields;
      return fields ? { ...fields, id: address.name, plays: playsOf(store, child, address.name) } : [];
    })
    .sort((a, b) => a.made - b.made);

const short = <T>(item: v.GenericSchema<T>) => v.pipe(v.array(item), v.maxLength(40));
const word = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

// Whatever else an answer holds is left behind.
const answer = v.object({
  index: v.number(),
  at: v.number(),
  kind: word,
  skill: v.picklist(SKILLS),
  level: v.picklist(LEVELS),
  outcome: v.picklist(OUTCOMES),
  numbers: short(v.number()),
  expected: v.number(),
  given: short(v.number()),
  slips: short(v.picklist(SLIPS)),
  chances: short(v.picklist(SLIPS)),
  choices: v.exactOptional(v.number()),
  isHasty: v.exactOptional(v.literal(true)),
});

const play = v.object({
  visit: v.object({ session: word, at: v.number(), seconds: v.number(), game: word, completed: v.boolean() }),
  attempts: v.pipe(v.array(answer), v.maxLength(HOMEWORK_LIMITS.answers)),
});

export interface Returned {
  readonly id: string;
  readonly plays: readonly VisitRecord[];
}

export type Receipt =
  | { readonly outcome: 'unknown' | 'damaged' }
  | {
      readonly outcome: 'added' | 'already' | 'full';
      readonly child: Member;
      readonly lesson: string;
      readonly answers: number;
    };

const LONGEST_PLAY_SECONDS = 3600;

/** The child and the lesson come from the desk's own record, and each session is named after the link, so it can replace nothing. */
export function takeBack(store: ProgressStore, { id, plays }: Returned): Receipt {
  const address = keysOf(store).find(({ name }) => name === id);
  const sent = address && store.records.read(HOMEWORK, address)?.fields;
  const child = address && store.members().find(({ ids }) => ids.includes(address.child));
  if (!sent || !child) return { outcome: 'unknown' };
  const checked = v.safeParse(v.array(play), plays);
  if (!checked.success) return { outcome: 'damaged' };

  const fresh = checked.output
    .map(({ visit, attempts }) => ({ visit, attempts, session: `${id}.${visit.session}` }))
    .filter(({ session }) => !store.records.read(VISIT, { child: address.child, name: session }));
  const taken = fresh.slice(0, Math.max(0, HOMEWORK_LIMITS.plays - playsOf(store, address.child, id)));
  // A home's clock may be anywhere, and a date far ahead would stay last in her history.
  const dated = (at: number) => Math.min(store.now() / 1000, Math.max(sent.made, at));
  batch(() => {
    for (const { visit, attempts, session } of taken) {
      const hers = { child: address.child, session };
      const seconds = Math.min(LONGEST_PLAY_SECONDS, visit.seconds);
      saveGame(store, { ...visit, ...hers, at: dated(visit.at), seconds, lesson: sent.lesson });
      for (const attempt of attempts) store.addAttempt({ ...attempt, ...hers, at: dated(attempt.at) });
    }
  });
  const outcome = taken.length > 0 ? 'added' : fresh.length > 0 ? 'full' : 'already';
  return { outcome, child, lesson: sent.lesson, answers: taken.flatMap(({ attempts }) => attempts).length };
}
