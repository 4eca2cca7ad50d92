import { AREA_IDS, areaRating, isIn, type Area } from '../learning/check';
import { levelAt, levelForAge } from '../learning/estimates';
import type { Level } from '../learning/skills';
import { idsOf } from './assignments';
import { CHECK, type CheckRecord } from './kinds/check';
import { ageNow, ratingOf } from './save-check';
import type { ProgressStore } from './store';

export const SEASONS = ['autumn', 'winter', 'spring'] as const;
export type Season = (typeof SEASONS)[number];

/** «Сформировано», «в стадии формирования», «не сформировано». */
export type Verdict = 'formed' | 'forming' | 'not-formed';

export interface Finding {
  readonly level: Level;
  readonly verdict: Verdict;
  readonly right: number;
  readonly asked: number;
}

export interface CheckReport extends Finding {
  readonly at: number;
  readonly season: Season;
  /** Null for an area in which she was asked nothing. */
  readonly areas: Readonly<Record<Area, Finding | null>>;
}

/** A school year's checks, the latest of each season. All are judged against one `goal`, so that growth shows. */
export interface CheckYear {
  /** The calendar year of its autumn. */
  readonly year: number;
  readonly goal: Level;
  readonly seasons: Readonly<Partial<Record<Season, CheckReport>>>;
}

const AUGUST = 7;

/** Autumn runs from August to November, winter from December to February, and spring from March to July. */
export function seasonOf(at: number): { readonly year: number; readonly season: Season } {
  const date = new Date(at * 1000);
  const months = (date.getMonth() + 12 - AUGUST) % 12;
  const year = date.getFullYear() - Number(date.getMonth() < AUGUST);
  return { year, season: months < 4 ? 'autumn' : months < 7 ? 'winter' : 'spring' };
}

/** What her year aims at: a level above where a child of her age starts it, or above where she did. */
const goalOf = (first: CheckRecord, age: number | null): Level =>
  levelAt(1 + (age === null ? ratingOf(first) : levelForAge(age)));

function reportOf(check: CheckRecord, goal: Level): CheckReport {
  const finding = (rating: number, answers: CheckRecord['answers']): Finding => {
    const right = answers.filter(({ isRight }) => isRight).length;
    // Her other answers may speak for an area, but never against all that she showed in it.
    const short = right === 0 ? Infinity : goal - Math.floor(rating);
    const verdict = short <= 0 ? 'formed' : short === 1 ? 'forming' : 'not-formed';
    return { level: levelAt(rating), verdict, right, asked: answers.length };
  };
  const areas = AREA_IDS.map((area) => {
    const rating = areaRating(check.answers, check.expected, area);
    const own = check.answers.filter(({ skill }) => isIn(area, skill));
    return [area, rating === null ? null : finding(rating, own)] as const;
  });
  return {
    ...finding(ratingOf(check), check.answers),
    at: check.at,
    season: seasonOf(check.at).season,
    areas: Object.fromEntries(areas) as CheckReport['areas'],
  };
}

/** Her school years that have a check, oldest first. */
export function checkYears(store: ProgressStore, child: string): CheckYear[] {
  const checks = idsOf(store, child).flatMap((id) => store.records.readAll(CHECK, id));
  const member = store.members().find(({ ids }) => ids.includes(child));
  const age = member ? ageNow(store, member) : null;
  /** For a check that was taken before anyone gave her age. */
  const ageIn = (year: number) => age && age - (seasonOf(store.now() / 1000).year - year);
  const years = new Map<number, CheckYear>();
  for (const check of checks.sort((a, b) => a.at - b.at)) {
    const { year, season } = seasonOf(check.at);
    const known = years.get(year) ?? { year, goal: goalOf(check, check.age ?? ageIn(year)), seasons: {} };
    years.set(year, { ...known, seasons: { ...known.seasons, [season]: reportOf(check, known.goal) } });
  }
  return [...years.values()];
}
