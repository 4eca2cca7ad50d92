import { CHECK } from '../progress/kinds/check';
import { BASELINE } from '../progress/kinds/levels';
import { PLACEMENT } from '../progress/kinds/placement';
import { VISIT } from '../progress/kinds/visit';
import type { Member } from '../progress/members';
import { textOf, valueOf } from '../progress/records/format';
import type { Entry } from '../progress/room';
import { baselineOf, classSummaryKey } from '../progress/summary';
import { placeholders, type Database, type Query } from './database';
import { openLedgers } from './ledger';
import { entriesOf, isProfile, membersIn, profileEntries, profileKey } from './profiles';
import { storeOf } from './snapshot';

const UNSUMMED = 'class_id = $1 AND unsummed IS NOT NULL';
const RIPE = `${UNSUMMED} AND ripe_at <= $2`;
const SOURCES = [VISIT.kind, BASELINE.kind, PLACEMENT.kind, CHECK.kind];

interface Fresh {
  readonly key: string;
  readonly text: string;
  readonly child: string;
  readonly unsummed: number;
}

async function wholeHistory(query: Query, classId: string, { ids }: Member): Promise<Entry[]> {
  const sql = `SELECT key, text FROM records
    WHERE class_id = $1 AND kind IN ${placeholders([SOURCES], 1)} AND child IN ${placeholders([ids], 1 + SOURCES.length)}`;
  return entriesOf(await query(sql, [classId, ...SOURCES, ...ids]));
}

/**
 * Tablets are sent each child's summary in place of her answers. It is brought up to date only when one asks: from the
 * last summary and the answers since, or from her whole history when something has arrived that belongs earlier.
 */
export async function refreshSummaries(database: Database, classId: string, now = Date.now()): Promise<void> {
  if ((await database.query(`SELECT 1 FROM records WHERE ${RIPE} LIMIT 1`, [classId, now])).length === 0) return;
  await database.transaction(async (transaction) => {
    const { query } = transaction;
    const ledgers = await openLedgers(transaction, [classId]);
    const ledger = ledgers.of(classId);
    const fresh = await query<Fresh>(`SELECT key, text, child, unsummed FROM records WHERE ${RIPE}`, [classId, now]);
    const profiles = await profileEntries(query, classId);
    // A child who has been taken out of a merge takes her answers with her, though no record of the other has changed.
    const isRegrouped = fresh.some(({ key }) => isProfile(key));
    const members = membersIn(profiles).filter(
      ({ ids }) => isRegrouped || fresh.some(({ child }) => ids.includes(child)),
    );
    await ledgers.fetch(members.map(({ id }) => [classId, classSummaryKey(id)]));

    for (const member of members) {
      const key = classSummaryKey(member.id);
      const text = ledger.text(key);
      const hers = fresh.filter(({ child }) => member.ids.includes(child));
      const stamp = valueOf(BASELINE, key, text)?.stamp ?? Infinity;
      const follows = text !== null && !isRegrouped && hers.every(({ unsummed }) => unsummed > 0 && unsummed >= stamp);
      const sources: Entry[] = follows ? [[key, text], ...entriesOf(hers)] : await wholeHistory(query, classId, member);
      if (sources.length === 0 && text === null) continue;
      const family = profiles.filter(([profile]) => member.ids.map(profileKey).includes(profile));
      const summary = textOf(BASELINE, baselineOf(storeOf([...family, ...sources]), member.id));
      if (summary !== text) ledger.set(key, summary);
    }
    await query(`UPDATE records SET unsummed = NULL WHERE ${RIPE}`, [classId, now]);
    await ledgers.save();
  });
}
