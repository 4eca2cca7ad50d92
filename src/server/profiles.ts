import { BLANK_CHILD, CHILD, withLessonMet, type ChildRecord } from '../progress/kinds/child';
import { profilesWith, rosterOf, type Member } from '../progress/members';
import { textOf, valueOf } from '../progress/records/format';
import { keyOf, own } from '../progress/records/keys';
import type { Entry } from '../progress/room';
import { givenName } from '../session/seating';
import type { Query } from './database';

export const ERASED = textOf(CHILD, 'erased');

export const profileKey = (child: string): string => keyOf(CHILD.kind, own(child));

export const isProfile = (key: string): boolean => key.startsWith(`${CHILD.kind}:`);

export const entriesOf = (rows: readonly { key: string; text: string }[]): Entry[] =>
  rows.map(({ key, text }) => [key, text]);

export const profileEntries = async (query: Query, classId: string): Promise<Entry[]> =>
  entriesOf(await query('SELECT key, text FROM records WHERE class_id = $1 AND kind = $2', [classId, CHILD.kind]));

export const membersIn = (profiles: readonly Entry[]): Member[] => rosterOf(profilesWith(new Map(), new Map(profiles)));

/** What a tablet or a home is told of a child: no surname, and no field that this version does not know. */
export function withoutSurname(key: string, text: string): string | null {
  const record = valueOf(CHILD, key, text);
  if (record === null || record === 'erased') return record && text;
  const known = Object.entries(record.fields).filter(([field]) => field in BLANK_CHILD);
  const fields = { ...BLANK_CHILD, ...Object.fromEntries(known), name: givenName(record.fields.name) };
  return textOf(CHILD, { fields, edited: record.edited });
}

/** All that a tablet or a home can change of a child: that she has completed the very lesson that is set for her. */
export function onlyLessonMet(ours: ChildRecord, theirs: ChildRecord): ChildRecord {
  if (ours === 'erased' || theirs === 'erased') return ours;
  const isMet = theirs.fields.nextLesson === null && (theirs.edited.nextLesson ?? 0) === (ours.edited.nextLesson ?? 0);
  return isMet ? withLessonMet(ours) : ours;
}
