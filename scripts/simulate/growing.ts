import { chance, type Rng } from '../../src/core/rng';
import { chanceOfRight, SPREAD } from './learners';

// Like the steady learners, this model is an assumption and uses none of the tutor's code.

export interface Pace {
  /** How far she starts from the average child of her age, in levels. */
  readonly lead: number;
  /** What one prompt at just the right level teaches her, in levels. */
  readonly rate: number;
}

export const PACES: Readonly<Record<string, Pace>> = {
  weak: { lead: -0.7, rate: 0.015 },
  average: { lead: 0, rate: 0.022 },
  strong: { lead: 1, rate: 0.03 },
};

/** The average child's ability as her year begins. */
export const ABILITY_AT_AGE: Readonly<Record<number, number>> = { 4: 1.4, 5: 2.4, 6: 3.5 };

/** Levels a year that come with age, whatever she plays. */
const MATURING = 0.5;
/** She learns most from a prompt this far above her ability, and less by a bell curve of this width. */
const BEST_STRETCH = 0.3;
const STRETCH_WIDTH = 0.9;
/** The share of a gain that each of her other skills gets too. */
const TRANSFER = 0.05;
/** What she has learned halves in this many days without practice, until recalling it has made it last. */
const FIRST_HALF_LIFE = 14;
/** Recalling it after a gap adds as many times the gap to its half-life, which it can at most double. */
const SPACING = 1.5;
/** She has a skill at a level when she would get this share right, with no guessing. */
const HAS = 0.75;

interface Memory {
  readonly talent: number;
  gained: number;
  halfLife: number;
  /** The day on which she last got it right. */
  recalled: number;
}

export interface GrowingChild {
  ability(skill: string): number;
  has(skill: string, level: number): boolean;
  /** Whether she can work this prompt unaided. Right or wrong, it is practice. */
  works(skill: string, level: number): boolean;
  waitUntil(day: number): void;
}

/** A child who learns from practice near her level, and forgets what she does not use. */
export function growingChild(skills: readonly string[], age: number, { lead, rate }: Pace, rng: Rng): GrowingChild {
  const jitter = () => (SPREAD * rng.int(-100, 100)) / 100;
  const start = (ABILITY_AT_AGE[age] ?? 1) + lead + jitter();
  const memories = new Map<string, Memory>(
    skills.map((skill) => [skill, { talent: start + jitter(), gained: 0, halfLife: FIRST_HALF_LIFE, recalled: 0 }]),
  );
  let today = 0;

  function memoryOf(skill: string): Memory {
    const memory = memories.get(skill);
    if (!memory) throw new Error(`The learner has no skill "${skill}".`);
    return memory;
  }

  function ability(skill: string): number {
    const { talent, gained } = memoryOf(skill);
    return talent + gained + (MATURING * today) / 365;
  }

  return {
    ability,
    has: (skill, level) => chanceOfRight(ability(skill), level) >= HAS,
    works(skill, level) {
      const own = memoryOf(skill);
      const isKnown = chance(chanceOfRight(ability(skill), level), rng);
      const gain = rate * Math.exp(-(((level - ability(skill) - BEST_STRETCH) / STRETCH_WIDTH) ** 2) / 2);
      for (const memory of memories.values()) memory.gained += memory === own ? gain : gain * TRANSFER;
      if (isKnown) {
        own.halfLife += Math.min(own.halfLife, SPACING * (today - own.recalled));
        own.recalled = today;
      }
      return isKnown;
    },
    waitUntil(day) {
      for (const memory of memories.values()) memory.gained *= 0.5 ** ((day - today) / memory.halfLife);
      today = day;
    },
  };
}
