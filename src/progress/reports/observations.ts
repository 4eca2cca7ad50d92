import { sum } from '../../core/lists';
import type { Attempt, AttemptOutcome } from '../../learning/attempt';
import { levelsOf, overallLevel, type Estimates } from '../../learning/estimates';
import { likelySlips } from '../../learning/patterns';
import type { Visit } from '../../learning/progress';
import { withinSpan } from '../../learning/skill-summary';
import { bySkill, SKILLS, type Level, type Skill } from '../../learning/skills';
import type { Slip } from '../../learning/slips';

export type Tally = Readonly<Record<AttemptOutcome | 'all', number>>;

export function tally(attempts: readonly Attempt[]): Tally {
  const counts = { 'first-try': 0, hinted: 0, shown: 0, helped: 0, all: attempts.length };
  attempts.forEach(({ outcome }) => counts[outcome]++);
  return counts;
}

/** How a skill has gone lately. `starting` is too few answers to say. */
export type Footing = 'unseen' | 'starting' | 'needs-help' | 'practising' | 'steady';

const RECENT = 12;
const ENOUGH = 5;
/** The tutor aims at four first tries in five, so half is well below what it expects. */
const NEEDS_HELP_UP_TO = 0.5;
const STEADY_FROM = 0.75;

/** An answer that an adult helped with says nothing either way, and nor does a hasty tap. */
function footingOf(attempts: readonly Attempt[], isPlaced: boolean): Footing {
  const recent = tally(attempts.filter(({ outcome, isHasty }) => outcome !== 'helped' && !isHasty).slice(-RECENT));
  if (recent.all < ENOUGH) return attempts.length > 0 || isPlaced ? 'starting' : 'unseen';
  const share = recent['first-try'] / recent.all;
  return share <= NEEDS_HELP_UP_TO ? 'needs-help' : share < STEADY_FROM ? 'practising' : 'steady';
}

export interface SkillObservation {
  readonly level: Level;
  readonly footing: Footing;
  readonly tally: Tally;
}

/** Counts cover the period; levels, footing and slips say how things stand now. */
export interface Observations {
  readonly level: Level;
  readonly skills: Readonly<Record<Skill, SkillObservation>>;
  readonly attempts: readonly Attempt[];
  readonly tally: Tally;
  readonly sessions: number;
  readonly minutes: number;
  readonly lastPlayed: number | null;
  readonly slips: readonly Slip[];
  readonly needsHelp: readonly Skill[];
}

/** Her last answer is the last by stamp, so a date from a clock that was once ahead does not stay on show. */
function lastPlayed(attempts: readonly Attempt[], visits: readonly Visit[]): number | null {
  const answered = new Set(attempts.map(({ session }) => session));
  const latest = [...attempts.slice(-1), ...visits.filter(({ session }) => !answered.has(session)).slice(-1)];
  return latest.length > 0 ? Math.max(...latest.map(({ at }) => at)) : null;
}

/** Both lists come oldest first; `baselines` are levels that came without attempts. The period runs from `since` up to `until`, in seconds. */
export function observations(
  history: {
    readonly attempts: readonly Attempt[];
    readonly visits: readonly Visit[];
    readonly baselines: readonly unknown[];
  },
  estimates: Estimates,
  since: number,
  until: number,
): Observations {
  const inPeriod = ({ at }: Attempt | Visit) => at >= since && at < until;
  const attempts = history.attempts.filter(inPeriod);
  const visits = history.visits.filter(inPeriod);
  const levels = levelsOf(estimates);
  const ofSkill = bySkill((): Attempt[] => []);
  history.attempts.forEach((attempt) => ofSkill[attempt.skill].push(attempt));
  const skills = bySkill((skill) => {
    const own = ofSkill[skill];
    return {
      level: withinSpan(skill, levels[skill]),
      footing: footingOf(own, history.baselines.length > 0),
      tally: tally(own.filter(inPeriod)),
    };
  });
  const sessions = new Set(visits.map(({ session }) => session));
  attempts.forEach(({ session }) => sessions.add(session));
  return {
    level: overallLevel(estimates),
    skills,
    attempts,
    tally: tally(attempts),
    sessions: sessions.size,
    minutes: Math.ceil(sum(visits.map(({ seconds }) => seconds)) / 60),
    lastPlayed: lastPlayed(history.attempts, history.visits),
    slips: likelySlips(history.attempts),
    needsHelp: SKILLS.filter((skill) => skills[skill].footing === 'needs-help'),
  };
}
