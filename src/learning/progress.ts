import type { Attempt } from './attempt';
import type { Estimates } from './estimates';
import type { Level } from './skills';

export interface Child {
  readonly id: string;
  readonly avatar: string;
  /** May be empty, and may be shared with another child. */
  readonly name: string;
  readonly age: number | null;
  readonly group: string;
  readonly pinnedLevel: Level | null;
  /** A lesson's id, set by an adult. */
  readonly nextLesson: string | null;
  readonly archived: boolean;
}

export type ChildDetails = Partial<Omit<Child, 'id'>>;

/** One child's share of one session. It is stored again as it grows: `session` and `child` are its id. */
export interface Visit {
  readonly session: string;
  readonly child: string;
  /** When it began, in seconds since 1970. */
  readonly at: number;
  readonly seconds: number;
  readonly game: string;
  readonly lesson: string | null;
  readonly completed: boolean;
}

/** What play needs of the stored progress. Archived children are left out. */
export interface Progress {
  children(): readonly Child[];
  addChild(details: ChildDetails & { readonly avatar: string }): Child;
  updateChild(id: string, details: ChildDetails): void;
  addAttempt(attempt: Attempt): void;
  saveVisit(visit: Visit): void;
  estimates(child: string): Estimates;
  completedLessons(child: string): readonly string[];
}
