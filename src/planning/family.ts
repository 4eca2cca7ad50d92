import { planOf } from '../progress/assignments';
import type { ProgressStore } from '../progress/store';

const MOST_SIBLINGS = 3;

/** A few children in no group. Their desk has no plans, and opens on a parent's page. */
export function isFamily(store: ProgressStore): boolean {
  const children = store.children();
  return children.length <= MOST_SIBLINGS && children.every(({ group }) => group === '') && !planOf(store, '');
}
