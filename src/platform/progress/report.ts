import { observations, type Observations } from '../../learning/reports/observations';
import type { Child } from '../../learning/progress';
import type { History, ProgressStore } from './store';

export interface ChildReport {
  readonly child: Child;
  readonly history: History;
  readonly seen: Observations;
  /** The ids of the lessons that she has ever completed. */
  readonly completed: readonly string[];
  /** The start of the period that its counts cover, in seconds since 1970; 0 for all time. */
  readonly since: number;
}

export function reportOf(store: ProgressStore, child: Child, since: number): ChildReport {
  const history = store.history(child.id);
  const seen = observations(history, store.estimates(child.id, history), since);
  return { child, history, seen, completed: store.completedLessons(child.id), since };
}
