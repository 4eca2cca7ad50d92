import { observations, type Observations } from './reports/observations';
import type { Child } from '../learning/progress';
import { skillSummaries, type SkillSummary } from '../learning/skill-summary';
import type { History } from './history';
import type { ProgressStore } from './store';

export interface ChildReport {
  readonly child: Child;
  readonly history: History;
  readonly seen: Observations;
  /** What is secure, being practised and due, in the order of the skills. */
  readonly summaries: readonly SkillSummary[];
  /** The ids of the lessons that she has ever completed. */
  readonly completed: readonly string[];
  /** The start of the period that its counts cover, in seconds since 1970; 0 for all time. */
  readonly since: number;
  /** The first second after that period. */
  readonly until: number;
}

export type Reporter = (child: Child, since: number, until?: number) => ChildReport;

/** Remembers what it has read and worked out until her records change, so keep it only while reports are on show. */
export function openReporter(store: ProgressStore): Reporter {
  const made = new Map<string, { revision: string; report: ChildReport }>();
  return (child, since, until = Infinity) => {
    const [latest, revision] = [made.get(child.id), store.revision(child.id)];
    const known = latest?.revision === revision ? latest.report : null;
    const history = known?.history ?? store.history(child.id);
    const seen =
      known?.since === since && known.until === until
        ? known.seen
        : observations(history, store.estimates(child.id, history), since, until);
    const summaries = skillSummaries(store.estimates(child.id, history), store.now() / 1000);
    const report = { child, history, seen, summaries, completed: store.completedLessons(child.id), since, until };
    made.set(child.id, { revision, report });
    return report;
  };
}
