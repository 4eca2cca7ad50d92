import { CHECK } from '../progress/kinds/check';
import { CHILD, type ChildRecord } from '../progress/kinds/child';
import { BASELINE } from '../progress/kinds/levels';
import { PLACEMENT } from '../progress/kinds/placement';
import { continues, VISIT, type VisitRecord } from '../progress/kinds/visit';
import { readText, textOf, valueOf, versionOf, type Format } from '../progress/records/format';
import { addressOf, keyOf } from '../progress/records/keys';
import { formatOf, heldKey, originalKey } from '../progress/records/texts';
import type { Entry } from '../progress/room';
import { LIMITS } from '../sync/limits';
import type { RecordRefusal } from '../sync/protocol';
import { mayWrite, type Party } from '../sync/roles';
import { isVoice, VOICE } from '../sync/voice-record';
import type { Ledger } from './ledger';
import { ERASED, onlyLessonMet, profileKey } from './profiles';

/** A record that has passed every check which needs no database. `sound` is null for one from a later version. */
export interface Arrival {
  /** As it was sent. A second copy that a device was holding belongs under `key`. */
  readonly sentAs: string;
  readonly key: string;
  readonly text: string;
  readonly sound: { readonly format: Format<unknown>; readonly value: unknown } | null;
}

const isStorable = (text: string) => !/[\0\p{Cs}]/u.test(text);

export function screen(party: Party, [sentAs, text]: Entry): Arrival | RecordRefusal {
  if (sentAs.length > LIMITS.key || text.length > (isVoice(sentAs) ? LIMITS.recording : LIMITS.record))
    return 'too-large';
  const key = originalKey(sentAs);
  if (!mayWrite(party, sentAs) || !mayWrite(party, key)) return 'forbidden';
  const address = addressOf(key);
  if (keyOf(address.kind, address) !== key || !isStorable(key) || !isStorable(text)) return 'damaged';
  if (address.kind === CHILD.kind && (address.name !== '' || address.child === '')) return 'damaged';
  const format = address.kind === VOICE.kind ? VOICE : formatOf(key);
  const reading = format
    ? readText(format, address, text)
    : ({ state: versionOf(text) ? 'newer' : 'damaged' } as const);
  if (format && reading.state === 'sound') return { sentAs, key, text, sound: { format, value: reading.value } };
  return reading.state === 'newer' && party.role === 'teacher' ? { sentAs, key, text, sound: null } : 'damaged';
}

/** The stored records that `takeIn` will look at. */
export function keysNeeded({ key }: Arrival): string[] {
  const { child } = addressOf(key);
  return child === '' ? [key] : [key, profileKey(child)];
}

const earliestOf = (attempts: VisitRecord['attempts']) =>
  attempts.reduce((least, { stamp }) => Math.max(0, Math.min(least, stamp)), Number.MAX_SAFE_INTEGER);

const isInPlay = ({ role }: Party, { visit }: VisitRecord) => role !== 'teacher' && visit?.completed === false;

/** The earliest stamp from which a change bears on her summary: zero for all of it, and null for none. */
function bearsFrom(format: Format<unknown>, before: unknown, after: unknown): number | null {
  if (format === BASELINE || format === PLACEMENT || format === CHECK) return 0;
  if (format === CHILD) {
    const basis = (record: ChildRecord | null) =>
      record && record !== 'erased' ? JSON.stringify([record.fields.age, record.fields.mergedInto]) : null;
    return basis(before as ChildRecord | null) === basis(after as ChildRecord) ? null : 0;
  }
  if (format !== VISIT) return null;
  const [old, now] = [before as VisitRecord | null, after as VisitRecord];
  // The join keeps the very objects of the attempts that it already had.
  const kept = new Set(now.attempts);
  if (old?.attempts.some((attempt) => !kept.has(attempt))) return 0;
  old?.attempts.forEach((attempt) => kept.delete(attempt));
  return earliestOf([...kept]);
}

/** Joins a record with the class's copy. Null when the class now holds all of it that its sender may give. */
export function takeIn(ledger: Ledger, party: Party, { key, text, sound }: Arrival): RecordRefusal | null {
  const { child } = addressOf(key);
  const profile = child === '' ? undefined : ledger.text(profileKey(child));
  if (profile === ERASED) return null;
  if (profile === null && party.role !== 'teacher') return 'no-child';

  const stored = ledger.text(key);
  if (stored === text) return null;
  const ours = sound && valueOf(sound.format, key, stored);
  if (!sound || (stored !== null && ours === null)) {
    if (party.role !== 'teacher') return 'damaged';
    ledger.set(stored === null ? key : heldKey(key, text), text);
    return null;
  }

  const { format, value } = sound;
  // The usual answer, which needs neither joining nor packing again.
  if (format === VISIT && ours !== null && continues(value as VisitRecord, ours as VisitRecord)) {
    const added = (value as VisitRecord).attempts.slice((ours as VisitRecord).attempts.length);
    ledger.set(key, text, earliestOf(added), isInPlay(party, value as VisitRecord));
    return null;
  }
  const join = (a: unknown, b: unknown) =>
    format === CHILD && party.role !== 'teacher'
      ? onlyLessonMet(a as ChildRecord, b as ChildRecord)
      : format.join(a, b);
  const joined = ours === null ? value : join(ours, value);
  const joinedText = textOf(format, joined);
  if (joinedText.length > (format === VOICE ? LIMITS.recording : LIMITS.record)) return 'too-large';
  if (joinedText !== stored)
    ledger.set(
      key,
      joinedText,
      bearsFrom(format, ours, joined),
      format === VISIT && isInPlay(party, joined as VisitRecord),
    );
  return null;
}
