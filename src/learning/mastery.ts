import * as v from 'valibot';
import type { Result } from './attempt';

/** How one skill stands at one level. It is a list because thirteen skills' worth must fit in an LMS's few bytes. */
export type Standing = readonly [
  level: number,
  /** Her latest first tries, a bit each, the newest lowest. A leading 1 marks where they begin. */
  tries: number,
  /** How much likelier they are from knowing than from guessing: ten times the logarithm. */
  weight: number,
  /** When the latest was, in hours since 1970, and how many of them came on that day. */
  hour: number,
  today: number,
  /** 0 while it is being practised, 1 once it is secure, and one more for each review that she has passed. */
  step: number,
  due: number,
];

/** A skill's standings, from its lowest level up. */
export type Mastery = readonly Standing[];

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
export const masterySchema: v.GenericSchema<Mastery> = v.array(
  v.tuple([whole, whole, whole, whole, whole, whole, whole]),
);

export const HOUR = 3600;
/** A pause this long parts two days in any time zone, which midnight by one clock would not. */
const NIGHT_HOURS = 10;

const WINDOW = 10;
const RIGHT_TO_SECURE = 8;
/** Of the window, at least this many come from the latest day, and as many from before it. */
const LEAST_IN_A_DAY = 2;

/** A child who knows is right this often. A prompt that does not say is taken for a choice among three. */
const KNOWING = 0.9;
const USUAL_CHOICES = 3;
/** A child who does not know still does better than one in ten, by her habits. */
const MOST_CHOICES = 6;
/** Eight of ten reach this with six answers to choose from; with two, she must keep it up for twice as long. */
const WEIGHT_TO_SECURE = 90;
const MOST_WEIGHT = 130;

/**
 * Among many runs of ten, some are lucky. So her rating must also be this far through the level; and a miss with the
 * rating back below the second figure is no accident.
 */
const RATING_TO_SECURE = 0.85;
const RATING_TO_KEEP = 0.6;

const REVIEW_DAYS = [2, 7, 21, 60];
/** So that a review is due by the same lesson of that day, even if it begins earlier. */
const EARLY_HOURS = 8;
/** A skill that has slipped keeps only its latest tries, and so must be shown afresh. */
const KEPT_AFTER_A_SLIP = 5;

const bitsOf = (tries: number): string => tries.toString(2).slice(1);
const latest = (bits: string, count: number): number => parseInt(`1${bits.slice(-count)}`, 2);
const rightIn = (bits: string): number => bits.replace(/0/g, '').length;

export function recentTries([, tries]: Standing): { readonly right: number; readonly all: number } {
  const bits = bitsOf(tries);
  return { right: rightIn(bits), all: bits.length };
}

function weightOf(isRight: boolean, choices = USUAL_CHOICES): number {
  const guessing = 1 / Math.min(MOST_CHOICES, Math.max(2, choices));
  return Math.round(10 * Math.log(isRight ? KNOWING / guessing : (1 - KNOWING) / (1 - guessing)));
}

const reviewAfter = (hour: number, step: number): number =>
  hour + 24 * (REVIEW_DAYS[Math.min(step, REVIEW_DAYS.length) - 1] ?? 0) - EARLY_HOURS;

/** A right answer passes the review that is due; one that comes sooner changes nothing. */
function reviewed(standing: Standing, now: number): Standing {
  const [level, tries, weight, hour, today, step, due] = standing;
  return step > 0 && now >= due ? [level, tries, weight, hour, today, step + 1, reviewAfter(now, step + 1)] : standing;
}

function tried(standing: Standing, result: Result, now: number, rating: number): Standing {
  const [level, oldTries, oldWeight, hour, oldToday, step, due] = standing;
  const isRight = result.outcome === 'first-try';
  const bits = (bitsOf(oldTries) + String(Number(isRight))).slice(-WINDOW);
  const tries = latest(bits, WINDOW);
  const weight = Math.min(MOST_WEIGHT, Math.max(0, oldWeight + weightOf(isRight, result.choices)));
  const today = now - hour >= NIGHT_HOURS ? 1 : oldToday + 1;

  if (step === 0) {
    const spansTwoDays = today >= LEAST_IN_A_DAY && bits.length - today >= LEAST_IN_A_DAY;
    const isShown = isRight && rightIn(bits) >= RIGHT_TO_SECURE && weight >= WEIGHT_TO_SECURE;
    const isSecure = isShown && spansTwoDays && rating >= level + RATING_TO_SECURE;
    return [level, tries, weight, now, today, Number(isSecure), isSecure ? reviewAfter(now, 1) : 0];
  }
  if (isRight) return reviewed([level, tries, weight, now, today, step, due], now);
  const hasSlipped = bits.endsWith('00') || rightIn(bits) < RIGHT_TO_SECURE - 1 || rating < level + RATING_TO_KEEP;
  if (hasSlipped) return [level, latest(bits, KEPT_AFTER_A_SLIP), weight, now, today, 0, 0];
  // Anyone misses one now and then, so she is only asked again at the next chance.
  return [level, tries, weight, now, today, Math.max(1, step - 1), Math.min(due, now)];
}

/** `at` is in seconds. `rating` is hers in the skill, with this answer counted. */
export function withResult(mastery: Mastery, result: Result, at: number, rating: number): Mastery {
  const now = Math.floor(at / HOUR);
  const before = mastery.find(([level]) => level === result.level) ?? [result.level, 1, 0, 0, 0, 0, 0];
  const lower = mastery.filter(([level]) => level < result.level);
  const higher = mastery.filter(([level]) => level > result.level);
  const after = tried(before, result, now, rating);
  // Harder work reviews the easier. Below a secure level, only the one to fall back on is worth keeping.
  const below = result.outcome === 'first-try' ? lower.map((one) => reviewed(one, now)) : lower;
  return [...(isSecure(after) ? below.filter(isSecure).slice(-1) : below), after, ...higher];
}

export const isSecure = ([, , , , , step]: Standing): boolean => step > 0;
