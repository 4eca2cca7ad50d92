import type { Backup } from './backup';
import { isPlaying, profilesIn, profilesWith, rosterOf, type Member } from './members';
import type { Changes } from './merge';
import { mayShareGroup, nameKey } from './names';
import type { ProgressStore } from './store';

/** Entries from different devices that look like one child. This device's is the one kept. */
export interface Match {
  readonly kept: Member;
  readonly others: readonly Member[];
  /** False where she has a namesake, so that the name alone cannot tell. */
  readonly isSure: boolean;
}

interface Entry {
  readonly member: Member;
  readonly name: string;
  /** For this device and then each backup: the children there that she is made of. */
  readonly copies: readonly (readonly Member[])[];
}

const looksLike = (a: Entry, b: Entry) => a.name === b.name && mayShareGroup(a.member.group, b.member.group);

/** Two children whom one device has side by side are namesakes, never a match. */
const areApart = (a: Entry, b: Entry) =>
  a.copies.some((ours, source) => {
    const theirs = b.copies[source] ?? [];
    return ours.length > 0 && theirs.length > 0 && !ours.some((copy) => theirs.includes(copy));
  });

export function findMatches(store: ProgressStore, backups: readonly Backup[], changes: Changes): Match[] {
  const sources = [store.members(), ...backups.map((backup) => rosterOf(profilesWith(new Map(), backup)))];
  const isHere = ({ copies }: Entry) => Number(Boolean(copies[0]?.length));
  const entries = rosterOf(profilesWith(profilesIn(store.records), changes))
    .filter((member) => isPlaying(member) && member.name !== '')
    .map((member): Entry => ({
      member,
      name: nameKey(member.name),
      copies: sources.map((members) => members.filter(({ ids }) => ids.some((id) => member.ids.includes(id)))),
    }))
    .sort((a, b) => isHere(b) - isHere(a));

  const sets: [Entry, ...Entry[]][] = [];
  for (const entry of entries) {
    const set = sets.find((some) => some.every((other) => looksLike(entry, other) && !areApart(entry, other)));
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
