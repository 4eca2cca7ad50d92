import { batch } from '@preact/signals-core';
import { estimateAt, levelsOf } from '../learning/estimates';
import type { Child } from '../learning/progress';
import { changeChild, undoAll, type Undo } from './class-edits';
import { PLACEMENT } from './kinds/placement';
import { writeCode, type Carried } from './progress-code';
import { edit } from './records/editable';
import type { ProgressStore } from './store';

export const codeOf = (store: ProgressStore, { id, avatar, pinnedLevel }: Child): string =>
  writeCode({
    levels: levelsOf(store.estimates(id)),
    pinned: pinnedLevel,
    avatar,
    lessons: store.completedLessons(id),
  });

/** Her answers and lessons stay, and her levels go on from the code's. A code with no pinned level leaves hers alone. */
export function applyCode(store: ProgressStore, child: string, { levels, pinned, lessons }: Carried): Undo {
  const current: Readonly<Record<string, number>> = levelsOf(store.estimates(child));
  // Where the level is the same, her own estimate says more than the code can.
  const differing = Object.entries(levels).filter(([skill, level]) => current[skill] !== level);
  const own = Object.entries(store.estimates(child)).filter(([skill]) => skill in levels);
  const placement = {
    fields: {
      stamp: Math.max(Math.floor(store.now() / 1000), store.clock(child) + 1),
      estimates: Object.fromEntries([
        ...own,
        ...differing.map(([skill, level]) => [skill, estimateAt(level)] as const),
      ]),
      lessons: [...lessons],
      undone: false,
    },
    edited: {},
  };
  const address = { child, name: store.newId() };
  return batch(() => {
    store.records.add(PLACEMENT, address, placement);
    return undoAll([
      () => store.records.add(PLACEMENT, address, edit(placement, { undone: true }, store.now())),
      changeChild(store, child, pinned === null ? {} : { pinnedLevel: pinned }),
    ]);
  });
}
