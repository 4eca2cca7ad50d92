import { at, range, sum } from '../core/lists';
import { pick, type Rng } from '../core/rng';
import { LEVELS, type Level, type Skill } from './skills';

/** What the check looks at. Its few tasks can speak for four areas, but not for thirteen skills. */
export const AREAS = {
  counting: ['pips', 'count', 'write'],
  comparing: ['compare', 'equal'],
  operations: ['add', 'subtract', 'bonds', 'stories'],
  sequence: ['order', 'tens'],
} as const satisfies Record<string, readonly Skill[]>;
export type Area = keyof typeof AREAS;
export const AREA_IDS = Object.keys(AREAS) as Area[];

export const isIn = (area: Area, skill: string): boolean => AREAS[area].some((own) => own === skill);

export interface CheckForm {
  readonly id: string;
  readonly skill: Skill;
  readonly levels: readonly Level[];
  /** The chance of a blind guess. */
  readonly guess: number;
}

export interface CheckAnswer {
  readonly form: string;
  readonly skill: string;
  readonly level: number;
  readonly guess: number;
  readonly isRight: boolean;
}

export const CHECK_TASKS = { least: 12, most: 16 } as const;

/** Abilities on the scale of the levels: at 3.5 she is right four times in five at level 3. */
const RATINGS = range(0, 80).map((tenths) => tenths / 10);
const ODDS_AT_OWN_LEVEL = 4;
const ODDS_PER_LEVEL = 3;
const CARELESS = 0.04;
/** How far a child may be from what her age suggests, and one area from the rest of her, in levels. */
const AGE_SPREAD = 2;
const AREA_SPREAD = 0.8;
const SURE_ENOUGH = 0.42;
/** A task says most when she may well miss it. This far above her, she still gets two in three. */
const STRETCH = 0.6;
const WARM_UP_TASKS = 2;
/** A form that can be guessed this easily is asked only where an area has no other. */
const EASY_GUESS = 0.3;

function likelihood({ level, guess, isRight }: CheckAnswer, rating: number): number {
  const odds = ODDS_AT_OWN_LEVEL * ODDS_PER_LEVEL ** (rating - 0.5 - level);
  const knows = ((1 - CARELESS) * odds) / (1 + odds);
  const right = knows + (1 - knows) * guess;
  return isRight ? right : 1 - right;
}

/** The mean and the spread of what her answers leave likely, from a bell curve around `expected`. */
export function abilityFrom(answers: readonly CheckAnswer[], expected: number, spread = AGE_SPREAD) {
  const weights = RATINGS.map((rating) =>
    answers.reduce(
      (weight, one) => weight * likelihood(one, rating),
      Math.exp(-(((rating - expected) / spread) ** 2) / 2),
    ),
  );
  const meanOf = (value: (rating: number) => number) =>
    sum(RATINGS.map((rating, place) => value(rating) * at(weights, place))) / sum(weights);
  const rating = meanOf((one) => one);
  return { rating, doubt: Math.sqrt(meanOf((one) => (one - rating) ** 2)) };
}

/** An area's three or four tasks move it from where the others put her. */
export function areaRating(answers: readonly CheckAnswer[], expected: number, area: Area): number | null {
  const own = answers.filter(({ skill }) => isIn(area, skill));
  const others = abilityFrom(
    answers.filter((one) => !own.includes(one)),
    expected,
  );
  return own.length > 0 ? abilityFrom(own, others.rating, Math.hypot(others.doubt, AREA_SPREAD)).rating : null;
}

function isOver(answers: readonly CheckAnswer[], doubt: number): boolean {
  if (answers.length < CHECK_TASKS.least) return false;
  const isDiscouraging = answers.slice(-6).filter(({ isRight }) => !isRight).length >= 4;
  return answers.length >= CHECK_TASKS.most || doubt <= SURE_ENOUGH || isDiscouraging;
}

/** Null when the check is over. `expected` is her rating before it; another `rng` gives a parallel form. */
export function nextCheckTask(
  forms: readonly CheckForm[],
  answers: readonly CheckAnswer[],
  expected: number,
  rng: Rng,
): { readonly form: string; readonly level: Level } | null {
  const { rating, doubt } = abilityFrom(answers, expected);
  if (isOver(answers, doubt)) return null;
  // She begins with something that she can do, and gets the same after two misses.
  const needsEase = answers.length < WARM_UP_TASKS || answers.slice(-2).every(({ isRight }) => !isRight);
  const aim = Math.min(LEVELS.length, Math.max(1, Math.floor(rating + (needsEase ? -1 : STRETCH))));

  const tasks = forms.flatMap((form) => form.levels.map((level) => ({ form, level })));
  const timesAsked = (isSame: (answer: CheckAnswer) => boolean) => answers.filter(isSame).length;
  const cost = ({ form, level }: (typeof tasks)[number]) => {
    const area = AREA_IDS.find((one) => isIn(one, form.skill));
    return (
      (level > aim ? 2.5 * (level - aim) : 1.5 * (aim - level)) +
      (area ? timesAsked(({ skill }) => isIn(area, skill)) : Infinity) +
      0.4 * timesAsked(({ skill }) => skill === form.skill) +
      0.4 * timesAsked((answer) => answer.form === form.id) +
      (form.guess >= EASY_GUESS ? 0.5 : 0)
    );
  };
  const least = Math.min(...tasks.map(cost));
  const best = tasks.filter((task) => cost(task) === least);
  if (best.length === 0) return null;
  const { form, level } = pick(best, rng);
  return { form: form.id, level };
}
