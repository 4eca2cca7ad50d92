import { range } from '../../core/lists';
import { pick, type Rng } from '../../core/rng';
import type { Input } from '../../learning/answers';
import { pileOf, type Heap } from '../../learning/answers/heap';
import type { Slips } from '../../learning/prompt';
import { oneOf, thing, wordsOf } from '../questions';

export const INGREDIENTS = ['strawberry', 'mushroom', 'star'] as const;

export interface Recipe {
  readonly form: 'count' | 'more' | 'take' | 'fill' | 'frame';
  readonly ingredient: string;
  /** The number on the recipe's card. */
  readonly card: number;
  /** The card also shows it as dots. */
  readonly hasDots: boolean;
  /** How many lie there at the start: in the cauldron, or on the owl's plate. */
  readonly given: number;
  /** How many the cauldron holds. */
  readonly room: number;
}

export const { say, describe } = wordsOf('recipe');

export const heap = (ingredient: string, start: number, most: number, options: Partial<Heap> = {}): Input => ({
  kind: 'heap',
  piles: [pileOf(thing(ingredient), oneOf(ingredient), start, most)],
  ...options,
});

export const roomFor = (count: number) => (count <= 7 ? 10 : 15);
export const anyIngredient = (rng: Rng) => pick(INGREDIENTS, rng);

/** Going on past the number, as far as the cauldron lets her. */
export const noStop = (count: number, room: number): Slips =>
  range(count + 1, room).map((answer) => ({ slip: 'no-stop', answer, response: { say: say('tooMany', { count }) } }));
