import { unique } from '../core/lists';
import type { Entry } from '../progress/room';
import type { Pushed, RecordRefusal } from '../sync/protocol';
import type { Party } from '../sync/roles';
import type { Database } from './database';
import { eraseBelongings } from './erasure';
import { openLedgers, type Changes, type Ledger } from './ledger';
import { isProfile, withoutSurname } from './profiles';
import { keysNeeded, screen, takeIn, type Arrival } from './take-in';

export interface Push {
  readonly classId: string;
  readonly party: Party;
  readonly entries: readonly Entry[];
}

export interface Written {
  /** One for each push. */
  readonly replies: readonly Pushed[];
  /** By class. */
  readonly changes: ReadonlyMap<string, Changes>;
}

function screened({ classId, party, entries }: Push) {
  const arrivals: Arrival[] = [];
  const refused: [string, RecordRefusal][] = [];
  for (const entry of entries) {
    const outcome = screen(party, entry);
    if (typeof outcome === 'string') refused.push([entry[0], outcome]);
    else arrivals.push(outcome);
  }
  return { classId, party, arrivals, refused };
}

function correctionsFor(ledger: Ledger, arrivals: readonly Arrival[]): Entry[] {
  return arrivals.flatMap(({ key, text }): Entry[] => {
    const stored = isProfile(key) ? ledger.text(key) : null;
    const theirs = stored && withoutSurname(key, stored);
    return theirs && theirs !== text ? [[key, theirs]] : [];
  });
}

/** Takes in any number of pushes, of any classes, in one transaction. */
export async function write(database: Database, pushes: readonly Push[]): Promise<Written> {
  const batch = pushes.map(screened);
  const { hasErased, ...written } = await database.transaction(async (transaction) => {
    const ledgers = await openLedgers(transaction, unique(pushes.map(({ classId }) => classId)));
    await ledgers.fetch(
      batch.flatMap(({ classId, arrivals }) =>
        unique(arrivals.flatMap(keysNeeded)).map((key) => [classId, key] as const),
      ),
    );
    for (const { classId, party, arrivals, refused } of batch)
      for (const arrival of arrivals) {
        const refusal = takeIn(ledgers.of(classId), party, arrival);
        if (refusal) refused.push([arrival.sentAs, refusal]);
      }
    let hasErased = false;
    for (const ledger of ledgers.all) if (await eraseBelongings(transaction.query, ledger)) hasErased = true;
    await ledgers.save();

    const replies = batch.map(({ classId, party, arrivals, refused }) => ({
      refused,
      at: ledgers.of(classId).changes().at,
      corrections: party.role === 'teacher' ? [] : correctionsFor(ledgers.of(classId), arrivals),
    }));
    return { hasErased, replies, changes: new Map(ledgers.all.map((ledger) => [ledger.row.id, ledger.changes()])) };
  });
  if (hasErased) await database.scrub();
  return written;
}
