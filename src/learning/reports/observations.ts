import { sum } from '../../engine/lists';
import { OUTCOMES, type Attempt, type AttemptOutcome } from '../attempt';
import { levelsOf, overallLevel, type Estimates } from '../estimates';
import { likelySlips } from '../patterns';
import type { Visit } from '../progress';
import { bySkill, SKILLS, type Level, type Skill } from '../skills';
import type { Slip } from '../slips';

export type Tally = Readonly<Record<AttemptOutcome | 'all', number>>;

export function tally(attempts: readonly Attempt[]): Tally {
  const counts = OUTCOMES.map((outcome) => [outcome, attempts.filter((one) => one.outcome === outcome).length]);
  return { ...Object.fromEntries(counts), all: attempts.length } as Tally;
}

/** How a skill has gone lately. `starting` is too few answers to say. */
export type Footing = 'unseen' | 'starting' | 'needs-help' | 'practising' | 'steady';

const RECENT = 12;
const ENOUGH = 5;
/** The tutor aims at four first tries in five, so half is well below what it expects. */
const NEEDS_HELP_UP_TO = 0.5;
const STEADY_FROM = 0.75;

function footingOf(attempts: readonly Attempt[]): Footing {
  const recent = tally(attempts.slice(-RECENT));
  if (recent.all < ENOUGH) return recent.all === 0 ? 'unseen' : 'starting';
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
  readonly sittings: number;
  readonly minutes: number;
  readonly lastPlayed: number | null;
  readonly slips: readonly Slip[];
  readonly needsHelp: readonly Skill[];
}

/** Both lists come oldest first. The period runs from `since`, in seconds. */
export function observations(
  history: { readonly attempts: readonly Attempt[]; readonly visits: readonly Visit[] },
  estimates: Estimates,
  since: number,
): Observations {
  const inPeriod = ({ at }: Attempt | Visit) => at >= since;
  const attempts = history.attempts.filter(inPeriod);
  const visits = history.visits.filter(inPeriod);
  const levels = levelsOf(estimates);
  const skills = bySkill((skill) => {
    const own = history.attempts.filter((attempt) => attempt.skill === skill);
    return { level: levels[skill], footing: footingOf(own), tally: tally(own.filter(inPeriod)) };
  });
  const times = [...history.attempts.slice(-1), ...history.visits.slice(-1)].map(({ at }) => at);
  return {
    level: overallLevel(estimates),
    skills,
    attempts,
    tally: tally(attempts),
    sittings: new Set([...visits, ...attempts].map(({ sitting }) => sitting)).size,
    minutes: Math.ceil(sum(visits.map(({ seconds }) => seconds)) / 60),
    lastPlayed: times.length > 0 ? Math.max(...times) : null,
    slips: likelySlips(history.attempts),
    needsHelp: SKILLS.filter((skill) => skills[skill].footing === 'needs-help'),
  };
}
