import { levelsOf, type Estimates } from './estimates';
import type { Brief, Moment } from './prompt';
import { bySkill, type Level, type Skill } from './skills';

/** What the tutor knows of the child who is about to be asked. */
export interface Pupil {
  readonly estimates: Estimates;
  readonly pinned: Level | null;
  /** In this sitting: the prompts that she has had, and the moments in a row that were asked or let pass. */
  readonly asked: number;
  readonly askedInARow: number;
  readonly passedInARow: number;
}

export interface LessonAim {
  readonly level: Level;
  readonly skills: readonly Skill[];
  readonly kinds: readonly string[];
}

/** Null lets the moment pass, so that it stays a game. */
export function briefFor(moment: Moment, pupil: Pupil, aim: LessonAim | null): Brief | null {
  if (!moment.essential && !aim && pupil.askedInARow >= 3) return null;
  const { pinned } = pupil;
  const levels = pinned ? bySkill(() => pinned) : levelsOf(pupil.estimates);
  return { levels, skills: aim?.skills ?? [], kinds: aim?.kinds ?? [], asked: pupil.asked };
}
