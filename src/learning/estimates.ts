import { at, sum } from '../core/lists';
import type { Result } from './attempt';
import { withResult, type Mastery } from './mastery';
import { bySkill, LEVELS, SKILLS, skillsAt, type Level, type Levels, type Skill } from './skills';
import { MISCOUNTS } from './slips';

/** Plain numbers, so that a snapshot can stand in for the attempts behind it. */
export interface Estimate {
  /** On the scale of the levels: from 3 up to 4 is level 3. */
  readonly rating: number;
  /** The answers that it rests on. */
  readonly seen: number;
  /** The date of the latest of them, in seconds since 1970, where it is known. */
  readonly at?: number;
  /** What is secure and what is being practised. Only dated answers change it. */
  readonly mastery?: Mastery;
}

/** Skills from a later version may ride along. */
export type Estimates = Readonly<Record<Skill, Estimate>>;

const LOWEST = 1;
const HIGHEST = LEVELS.length + 0.9;
const MID_LEVEL = 0.5;

/** What is expected of her in the middle of a level, and how much the odds of that change with each level. */
const AIMED_SUCCESS = 0.8;
const ODDS_PER_LEVEL = 2.5;

/** A new child's ratings take long strides, which shorten with each answer until they are `SETTLED_STRIDE`. */
const PLACING_STRIDE = 2;
const PLACING_FADE = 0.92;
const SETTLED_STRIDE = 0.5;
/** One stray tap never costs a whole level. */
const LARGEST_CHANGE = 0.7;
/** A misunderstood rule is met by its own response, more than by smaller numbers. */
const TELLING_SLIP_WEIGHT = 0.3;

/** Skills in one family lend each other more. */
const FAMILIES: readonly (readonly Skill[])[] = [
  ['pips', 'sort', 'count', 'compare'],
  ['count', 'count-on', 'order', 'write'],
  ['count-on', 'add', 'subtract'],
  ['add', 'subtract', 'bonds', 'stories'],
  ['compare', 'equal'],
  ['order', 'tens'],
];
const LENT_IN_FAMILY = 0.7;
const LENT_OUTSIDE = 0.5;
/** What each skill lends to each other, by their places in `SKILLS`. */
const SHARES = SKILLS.map((from) =>
  SKILLS.map((to) => (FAMILIES.some((kin) => kin.includes(from) && kin.includes(to)) ? LENT_IN_FAMILY : LENT_OUTSIDE)),
);
/** A skill that is not being asked drifts towards those that are. */
const DRIFT = 0.04;

export const levelForAge = (age: number | null): Level =>
  age === null ? 3 : age <= 4 ? 1 : age === 5 ? 2 : age === 6 ? 4 : 5;

export const estimateAt = (level: number): Estimate => ({ rating: level + MID_LEVEL, seen: 0 });

export const estimatesAt = (levels: Levels): Estimates => bySkill((skill) => estimateAt(levels[skill]));

/** Estimates from elsewhere replace hers. A skill that they lack, and that she has never tried, starts among them. */
export function withEstimates(own: Estimates, given: Readonly<Record<string, Estimate>>): Estimates {
  const ratings = Object.values(given).map(({ rating }) => rating);
  if (ratings.length === 0) return own;
  const among = { rating: onScale(sum(ratings) / ratings.length), seen: 0 };
  const merged = bySkill((skill) => {
    const { seen, mastery } = own[skill];
    // A code, or release 0.1, knows nothing of what is secure, and so takes none of it away.
    return { ...(mastery && { mastery }), ...(given[skill] ?? (seen > 0 ? own[skill] : among)) };
  });
  return { ...own, ...given, ...merged };
}

export const startingEstimates = (age: number | null): Estimates => estimatesAt(bySkill(() => levelForAge(age)));

export const answersBehind = (estimates: Estimates): number => sum(SKILLS.map((skill) => estimates[skill].seen));

/** Going backwards is a slip about the game's rules, and says nothing of her arithmetic. */
const isEvidence = ({ outcome, slips, isHasty }: Result): boolean =>
  outcome !== 'helped' && !isHasty && !slips.includes('backwards');

type DatedResult = Result & { readonly at?: number };

export const observe = (estimates: Estimates, result: DatedResult): Estimates => observeAll(estimates, [result]);

/** `results` come oldest first. */
export function observeAll(start: Estimates, results: readonly DatedResult[]): Estimates {
  const evidence = results.filter(isEvidence);
  if (evidence.length === 0) return start;
  // One copy, changed in place, since a class report takes tens of thousands of steps.
  const drafts = SKILLS.map((skill) => ({ ...start[skill] }));
  evidence.forEach((result) => adjust(drafts, result));
  return { ...start, ...bySkill((skill) => at(drafts, SKILLS.indexOf(skill))) };
}

type Draft = { -readonly [Field in keyof Estimate]: Estimate[Field] };

/** Ratings move by how surprising the answer was, so an easy success says little and so does a hard miss. */
function adjust(drafts: readonly Draft[], result: DatedResult): void {
  const place = SKILLS.indexOf(result.skill);
  const asked = at(drafts, place);
  const shares = at(SHARES, place);
  const surprise = (result.outcome === 'first-try' ? 1 : 0) - expectedSuccess(asked.rating, result.level);
  const weight = isTellingSlip(result) ? TELLING_SLIP_WEIGHT : 1;
  const change = weight * within(-LARGEST_CHANGE, LARGEST_CHANGE, stride(drafts) * surprise);
  drafts.forEach((other, otherPlace) => {
    if (other === asked) return;
    const borrowed = change * lent(at(shares, otherPlace), other.seen) + DRIFT * (asked.rating - other.rating);
    other.rating = onScale(other.rating + borrowed);
  });
  asked.rating = onScale(asked.rating + change);
  asked.seen++;
  if (result.at === undefined) return;
  asked.at = result.at;
  asked.mastery = withResult(asked.mastery ?? [], result, result.at, asked.rating);
}

/** A cause that explains her answer, unless it is the miscount by one that any child makes. */
const isTellingSlip = ({ slips }: Result): boolean => slips.some((slip) => !MISCOUNTS.includes(slip));

function expectedSuccess(rating: number, level: Level): number {
  const odds = (AIMED_SUCCESS / (1 - AIMED_SUCCESS)) * ODDS_PER_LEVEL ** (rating - MID_LEVEL - level);
  return odds / (1 + odds);
}

const stride = (estimates: readonly Estimate[]): number =>
  SETTLED_STRIDE + PLACING_STRIDE * PLACING_FADE ** estimates.reduce((total, { seen }) => total + seen, 0);

/** A skill with no answers of its own borrows everything. */
const lent = (share: number, seen: number): number => share + (1 - share) / (1 + seen / 4);

const within = (least: number, most: number, value: number): number => Math.min(most, Math.max(least, value));

/** Rounded, so that a snapshot stays short. */
export const onScale = (rating: number): number => Math.round(within(LOWEST, HIGHEST, rating) * 1000) / 1000;

export const levelAt = (rating: number): Level => LEVELS[Math.floor(within(LOWEST, HIGHEST, rating)) - 1] ?? 1;

export const levelsOf = (estimates: Estimates): Levels => bySkill((skill) => levelAt(estimates[skill].rating));

/**
 * The one level that best describes her in these skills: for choosing a lesson, or fitting her to one. With none named,
 * it goes by the skills that are taught where she is, since the others are not being asked.
 */
export function overallLevel(estimates: Estimates, skills: readonly Skill[] = []): Level {
  const levelIn = (some: readonly Skill[]) => levelAt(sum(some.map((skill) => estimates[skill].rating)) / some.length);
  return levelIn(skills.length > 0 ? skills : skillsAt(levelIn(SKILLS)));
}
