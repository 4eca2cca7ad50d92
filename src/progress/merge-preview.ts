import { batch } from '@preact/signals-core';
import { sum } from '../core/lists';
import type { Backup } from './backup';
import { inherited, joinChildren, separatePictures } from './class-edits';
import { CHILD } from './kinds/child';
import { LESSON } from './kinds/lesson';
import { VISIT } from './kinds/visit';
import { isPlaying, profilesIn, rosterOf, type Member, type Profiles } from './members';
import { applyMerge, type Changes } from './merge';
import { mayShareGroup, nameKey } from './names';
import { newPictures } from './pictures';
import { readText, type Format } from './records/format';
import { addressOf, keyOf, own } from './records/keys';
import type { ProgressStore } from './store';

/** Entries from different devices that look like one child. The first is kept. */
export interface Match {
  readonly kept: Member;
  readonly others: readonly Member[];
  /** False where she has a namesake, so that the name alone cannot tell. */
  readonly isSure: boolean;
}

/** What a merge would do to the class. The lists hold children as this device has them now. */
export interface MergePreview {
  readonly newChildren: number;
  readonly deleted: readonly Member[];
  readonly archived: readonly Member[];
  readonly erased: readonly Member[];
  readonly pictures: readonly { readonly child: Member; readonly avatar: string }[];
}

function valueOf<T>(format: Format<T>, key: string, text: string | null): T | null {
  const reading = text === null ? null : readText(format, addressOf(key), text);
  return reading?.state === 'sound' ? reading.value : null;
}

const ofKind = (changes: Changes, { kind }: Format<unknown>) =>
  [...changes].filter(([key]) => key.startsWith(`${kind}:`));

function profilesAfter({ records }: ProgressStore, changes: Changes): Profiles {
  const profiles = profilesIn(records);
  for (const [key, text] of ofKind(changes, CHILD)) {
    const record = valueOf(CHILD, key, text);
    if (record === 'erased') profiles.delete(addressOf(key).child);
    else if (record) profiles.set(addressOf(key).child, record.fields);
  }
  return profiles;
}

export function countNew({ records }: ProgressStore, changes: Changes) {
  const attemptsIn = (key: string, text: string | null) => valueOf(VISIT, key, text)?.attempts.length ?? 0;
  return {
    attempts: sum(
      ofKind(changes, VISIT).map(([key, text]) => attemptsIn(key, text) - attemptsIn(key, records.text(key))),
    ),
    lessons: ofKind(changes, LESSON).filter(
      ([key, text]) => records.text(key) === null && valueOf(LESSON, key, text)?.fields.deleted === false,
    ).length,
  };
}

/** Two entries that one device has side by side are namesakes, never a match. */
export function findMatches(store: ProgressStore, backups: readonly Backup[], changes: Changes): Match[] {
  const sources = [(key: string) => store.records.text(key) !== null, ...backups.map((one) => one.has.bind(one))];
  const entries = rosterOf(profilesAfter(store, changes))
    .filter((member) => isPlaying(member) && member.name !== '')
    .map((member) => ({
      member,
      name: nameKey(member.name),
      holders: sources.map((has) => member.ids.some((id) => has(keyOf(CHILD.kind, own(id))))),
    }))
    // This device's entry is the one to keep.
    .sort((a, b) => Number(b.holders[0]) - Number(a.holders[0]));

  type Entry = (typeof entries)[number];
  const looksLike = (a: Entry, b: Entry) => a.name === b.name && mayShareGroup(a.member.group, b.member.group);
  const mayBe = (a: Entry, b: Entry) => looksLike(a, b) && !a.holders.some((holds, place) => holds && b.holders[place]);
  const sets: [Entry, ...Entry[]][] = [];
  for (const entry of entries) {
    const set = sets.find((some) => some.every((other) => mayBe(entry, other)));
    if (set) set.push(entry);
    else sets.push([entry]);
  }
  return sets
    .filter((set) => set.length > 1)
    .map((set) => ({
      kept: set[0].member,
      others: set.slice(1).map(({ member }) => member),
      isSure: entries.every((other) => set.includes(other) || !set.some((one) => looksLike(one, other))),
    }));
}

export function previewMerge(store: ProgressStore, changes: Changes, matches: readonly Match[]): MergePreview {
  const profiles = new Map(profilesAfter(store, changes));
  for (const { kept, others } of matches)
    for (const { id } of [kept, ...others]) {
      const fields = profiles.get(id);
      const change = id === kept.id ? inherited(kept, others) : { mergedInto: kept.id };
      if (fields) profiles.set(id, { ...fields, ...change });
    }
  const members = rosterOf(profiles);
  const pictures = newPictures(members.filter(isPlaying));
  const after = ({ id }: Member) => members.find(({ ids }) => ids.includes(id));
  const isNew = ({ ids }: Member) => !store.members().some(({ id }) => ids.includes(id));
  return {
    newChildren: members.filter((member) => !member.deleted && isNew(member)).length,
    erased: store.members().filter((child) => !after(child)),
    deleted: store.members().filter((child) => !child.deleted && after(child)?.deleted),
    archived: store.children().filter((child) => after(child)?.archived && !after(child)?.deleted),
    pictures: store.children().flatMap((child) => {
      const later = after(child);
      const avatar = later && isPlaying(later) ? (pictures.get(later.id) ?? later.avatar) : child.avatar;
      return avatar === child.avatar ? [] : [{ child, avatar }];
    }),
  };
}

/** Does what `previewMerge` says. Resolves as `applyMerge` does. */
export async function mergeClass(store: ProgressStore, changes: Changes, matches: readonly Match[]) {
  const leftOut = await applyMerge(store, changes);
  if (leftOut !== null)
    batch(() => {
      for (const { kept, others } of matches)
        joinChildren(
          store,
          others.map(({ id }) => id),
          kept.id,
        );
      separatePictures(store);
    });
  return leftOut;
}
