import { batch } from '@preact/signals-core';
import { sum } from '../core/lists';
import { inherited, joinChildren, separatePictures } from './class-edits';
import { NOTE } from './kinds/adult';
import { LESSON } from './kinds/lesson';
import { PLAN } from './kinds/plan';
import { QUEUE } from './kinds/queue';
import { VISIT } from './kinds/visit';
import type { Match } from './matches';
import { isPlaying, profilesIn, profilesWith, rosterOf, type Member } from './members';
import { applyMerge, type Changes } from './merge';
import { newPictures } from './pictures';
import { valueOf, type Format } from './records/format';
import type { ProgressStore } from './store';

/** What a merge would do to the class. The lists hold children as this device has them now. */
export interface MergePreview {
  readonly newChildren: number;
  readonly deleted: readonly Member[];
  readonly archived: readonly Member[];
  readonly erased: readonly Member[];
  readonly pictures: readonly { readonly child: Member; readonly avatar: string }[];
}

const ofKind = (changes: Changes, { kind }: Pick<Format<unknown>, 'kind'>) =>
  [...changes].filter(([key]) => key.startsWith(`${kind}:`));

export function countNew({ records }: ProgressStore, changes: Changes) {
  const attemptsIn = (key: string, text: string | null) => valueOf(VISIT, key, text)?.attempts.length ?? 0;
  return {
    attempts: sum(
      ofKind(changes, VISIT).map(([key, text]) => attemptsIn(key, text) - attemptsIn(key, records.text(key))),
    ),
    lessons: ofKind(changes, LESSON).filter(
      ([key, text]) => records.text(key) === null && valueOf(LESSON, key, text)?.fields.deleted === false,
    ).length,
    plans: [PLAN, QUEUE, NOTE].flatMap((format) => ofKind(changes, format)).length,
  };
}

export function previewMerge(store: ProgressStore, changes: Changes, matches: readonly Match[]): MergePreview {
  const profiles = profilesWith(profilesIn(store.records), changes);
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
