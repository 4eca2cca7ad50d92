import { levelsOf, type Estimates } from './estimates';
import { HOUR, isSecure, recentTries, type Standing } from './mastery';
import { isLevel, SKILL_SPANS, SKILLS, type Level, type Skill } from './skills';

export interface SkillSummary {
  readonly skill: Skill;
  /** Where the tutor has her, among the levels at which the skill is taught. */
  readonly level: Level;
  /** The highest level that is secure, and when it comes back, in seconds since 1970. */
  readonly secure: { readonly level: Level; readonly reviewAt: number; readonly isDue: boolean } | null;
  /** The level above that on which she has worked most lately, with her latest first tries at it. */
  readonly practising: { readonly level: Level; readonly right: number; readonly all: number } | null;
}

const standingsOf = (estimates: Estimates, skill: Skill) =>
  (estimates[skill].mastery ?? []).filter((standing): standing is Standing & { 0: Level } => isLevel(standing[0]));

/** 0 when no level is secure. */
export const secureLevel = (estimates: Estimates, skill: Skill): number =>
  standingsOf(estimates, skill).filter(isSecure).pop()?.[0] ?? 0;

/** Her latest first tries at one level of a skill. */
export function triesAt(estimates: Estimates, skill: Skill, level: number): ReturnType<typeof recentTries> {
  const standing = standingsOf(estimates, skill).find(([own]) => own === level);
  return standing ? recentTries(standing) : { right: 0, all: 0 };
}

export function withinSpan(skill: Skill, level: Level): Level {
  const [from, to] = SKILL_SPANS[skill];
  return level < from ? from : level > to ? to : level;
}

/** `now` is in seconds since 1970. */
export function skillSummaries(estimates: Estimates, now: number): SkillSummary[] {
  const levels = levelsOf(estimates);
  return SKILLS.map((skill) => {
    const standings = standingsOf(estimates, skill);
    const secure = standings.filter(isSecure).pop();
    const above = standings.filter(([level]) => level > (secure?.[0] ?? 0));
    const latest = above.sort(([, , , a], [, , , b]) => a - b).pop();
    return {
      skill,
      level: withinSpan(skill, levels[skill]),
      secure: secure ? { level: secure[0], reviewAt: secure[6] * HOUR, isDue: secure[6] * HOUR <= now } : null,
      practising: latest ? { level: latest[0], ...recentTries(latest) } : null,
    };
  });
}
