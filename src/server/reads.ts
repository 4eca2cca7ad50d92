import { checksum } from '../progress/checksum';
import { VISIT } from '../progress/kinds/visit';
import type { Entry } from '../progress/room';
import type { Body, Pulled } from '../sync/protocol';
import { homeOf, mayRead, type Party } from '../sync/roles';
import { VOICE } from '../sync/voice-record';
import { classById, markOf } from './classes';
import { placeholders, type Database, type Query } from './database';
import type { Grant } from './links';
import { isProfile, membersIn, profileEntries, withoutSurname } from './profiles';
import { refreshSummaries } from './summaries';

const PAGE = { records: 1000, voice: 8 };

/** A home's child may have been merged, moved or renamed since it joined, so this is worked out for each request. */
export async function partyOf(query: Query, { class_id, role, subject }: Grant): Promise<Party> {
  return role === 'home' ? homeOf(subject, membersIn(await profileEntries(query, class_id))) : { role };
}

/** Spares the database the bulk of what `mayRead` would refuse. Its parameters start at `$4`. */
function narrowing(party: Party, shelf: keyof typeof PAGE): [sql: string, values: readonly string[]] {
  if (shelf === 'voice') return ['kind = $4', [VOICE.kind]];
  if (party.role === 'tablet') return ['kind NOT IN ($4, $5)', [VOICE.kind, VISIT.kind]];
  if (party.role !== 'home') return ['kind <> $4', [VOICE.kind]];
  const children = ['', ...party.ids];
  return [`kind <> $4 AND child IN ${placeholders([children], 4)}`, [VOICE.kind, ...children]];
}

export async function pull(database: Database, grant: Grant, { shelf, cursor }: Body<'pull'>): Promise<Pulled> {
  const { query } = database;
  const party = await partyOf(query, grant);
  if (party.role === 'tablet' && shelf === 'records') await refreshSummaries(database, grant.class_id);
  const scope = checksum(JSON.stringify(party)).toString(36);
  // The head is read first. A record that changes meanwhile moves past it, and comes with the next pull.
  const at = markOf(await classById(query, grant.class_id));
  const from = cursor.scope === scope ? cursor.seq : 0;
  const [condition, values] = narrowing(party, shelf);
  const sql = `SELECT key, text, seq FROM records
    WHERE class_id = $1 AND seq > $2 AND seq <= $3 AND ${condition} ORDER BY seq LIMIT ${PAGE[shelf]}`;
  const rows =
    from >= at.seq
      ? []
      : await query<{ key: string; text: string; seq: number }>(sql, [grant.class_id, from, at.seq, ...values]);

  const entries = rows.flatMap(({ key, text }): Entry[] => {
    const told = party.role !== 'teacher' && isProfile(key) ? withoutSurname(key, text) : text;
    return told !== null && mayRead(party, key) ? [[key, told]] : [];
  });
  const end = rows[PAGE[shelf] - 1]?.seq;
  return { at, entries, cursor: { scope, seq: end ?? at.seq }, hasMore: end !== undefined };
}
