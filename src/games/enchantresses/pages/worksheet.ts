import { at, range } from '../../../core/lists';
import { seededRng, shuffled, type Rng } from '../../../core/rng';
import { COLOURS, type Colour } from '../../../core/seats';
import { hairWorth, rightWorth, scorePotion, type Potion } from '../score';
import { deck, type Hair } from '../tokens';
import type { Scoring } from '../../options';
import type { Level } from '../../../learning/skills';

type Between = readonly [least: number, most: number];

export interface Recipe {
  /** `right` only counts the right tokens; `steps` has a box for each step of the score; `score` has one box. */
  readonly asks: 'right' | 'steps' | 'score';
  readonly scoring: Scoring;
  readonly right: Between;
  readonly wrong: Between;
  /** No number met on the way is larger. */
  readonly reach: number;
  readonly pips: boolean;
}

export const RECIPES: Record<Level, Recipe> = {
  1: { asks: 'right', scoring: 'count', right: [1, 5], wrong: [1, 2], reach: 5, pips: false },
  2: { asks: 'steps', scoring: 'count', right: [3, 6], wrong: [1, 3], reach: 7, pips: false },
  3: { asks: 'steps', scoring: 'small-strength', right: [2, 3], wrong: [1, 2], reach: 10, pips: true },
  4: { asks: 'steps', scoring: 'strength', right: [2, 3], wrong: [1, 2], reach: 20, pips: true },
  5: { asks: 'steps', scoring: 'strength', right: [3, 4], wrong: [2, 3], reach: 20, pips: false },
  6: { asks: 'score', scoring: 'strength', right: [4, 6], wrong: [1, 3], reach: 27, pips: false },
};

export interface Task {
  readonly potion: Potion;
  /** What the right tokens are worth together. */
  readonly gain: number;
  readonly wrong: number;
  /** Negative for the horse's. */
  readonly hair: number;
  readonly answer: number;
}

const TASKS = 6;
/** With the hair, they fill two rows. */
const MOST_TOKENS = 7;
/** No answer comes up more often than this, so one guess cannot fill a sheet. */
const MOST_ALIKE = 2;

function brew(recipe: Recipe, colour: Colour, hair: Hair, rng: Rng): Task {
  const { scoring } = recipe;
  const pile = shuffled(deck(scoring), rng);
  const right = pile.filter((token) => token.colour === colour).slice(0, rng.int(...recipe.right));
  const wrong = pile.filter((token) => token.colour !== colour).slice(0, rng.int(...recipe.wrong));
  const potion = { colour, hair, tokens: shuffled([...right, ...wrong], rng) };
  return {
    potion,
    gain: rightWorth(potion, scoring),
    wrong: wrong.length,
    hair: hairWorth(hair, scoring),
    answer: recipe.asks === 'right' ? right.length : scorePotion(potion, scoring),
  };
}

function suits({ asks, reach }: Recipe, { potion, gain, wrong, answer }: Task): boolean {
  if (potion.tokens.length > MOST_TOKENS) return false;
  return Math.max(gain, answer) <= reach && answer > 0 && (asks === 'right' || gain > wrong);
}

/** The same level and set number always give the same sheet, so its answers can be printed again later. */
export function worksheet(level: Level, set: number): Task[] {
  const recipe = RECIPES[level];
  const rng = seededRng(set, level);
  const colours = shuffled(COLOURS, rng);
  const hairs = shuffled(
    range(1, TASKS).map((n): Hair => (n % 2 ? 'prince' : 'horse')),
    rng,
  );
  const tasks: Task[] = [];
  while (tasks.length < TASKS) {
    const task = brew(recipe, at(colours, tasks.length % colours.length), at(hairs, tasks.length), rng);
    const alike = tasks.filter(({ answer }) => answer === task.answer);
    if (suits(recipe, task) && alike.length < MOST_ALIKE) tasks.push(task);
  }
  return tasks;
}
