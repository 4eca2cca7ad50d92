import { isNameKey, nameKey } from '../audio/recording/keys';
import { textOf, valueOf } from '../progress/records/format';
import { addressOf } from '../progress/records/keys';
import { givenName } from '../session/seating';
import { VOICE } from '../sync/voice-record';
import type { Query } from './database';
import type { Ledger } from './ledger';
import { dropLink } from './links';
import { entriesOf, ERASED, isProfile, membersIn, profileEntries, profileKey } from './profiles';

/** Removes all that belongs to the children whom this ledger's changes erase, but the mark that says so. False for none. */
export async function eraseBelongings(query: Query, ledger: Ledger): Promise<boolean> {
  const class_id = ledger.row.id;
  const profiles = [...ledger.changed.keys()].filter(isProfile);
  const erased = profiles.filter((key) => ledger.text(key) === ERASED).map((key) => addressOf(key).child);
  if (erased.length === 0) return false;

  for (const child of erased) {
    for (const key of ledger.changed.keys())
      if (addressOf(key).child === child && key !== profileKey(child)) ledger.changed.delete(key);
    await query('DELETE FROM records WHERE class_id = $1 AND child = $2', [class_id, child]);
    // Her home's devices stay until they are removed, so that they can hear of it.
    await dropLink(query, { class_id, role: 'home', subject: child });
    await query("UPDATE devices SET name = '' WHERE class_id = $1 AND subject = $2", [class_id, child]);
  }
  await eraseSpokenNames(query, ledger);
  return true;
}

/** A recorded name stays for as long as any child bears it. */
async function eraseSpokenNames(query: Query, ledger: Ledger): Promise<void> {
  const { id } = ledger.row;
  const members = membersIn([...(await profileEntries(query, id)), ...ledger.changes().entries]);
  const borne = new Set(members.map(({ name }) => nameKey(givenName(name))));
  const sql = "SELECT key, text FROM records WHERE class_id = $1 AND kind = $2 AND key LIKE '%name/%'";
  for (const [key, text] of entriesOf(await query(sql, [id, VOICE.kind]))) {
    const { name } = addressOf(key);
    const recording = valueOf(VOICE, key, text);
    if (recording?.samples && isNameKey(name) && !borne.has(name))
      ledger.set(key, textOf(VOICE, { ...recording, samples: null }));
  }
}
