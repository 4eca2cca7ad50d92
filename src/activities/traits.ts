import type { GameId } from '../games/options';
import type { Kind } from '../learning/kinds';
import type { Level } from '../learning/skills';
import type { Form } from './form';

/** What the tutor and the menus must know of a form before its activity is loaded. A form is a kind of prompt. */
export interface FormTraits extends Kind {
  readonly upTo: Level;
  /** The Common Core standards that it asks, from each of these levels up to the next. */
  readonly standards: Readonly<Partial<Record<Level, readonly string[]>>>;
  /** The chance that taps at random are right at the first try, where that is best. */
  readonly guess: number;
}

export interface ActivityTraits<Id extends string = string> {
  /** The name of its folder. */
  readonly id: Id;
  /** Its place in the menus. */
  readonly order: number;
  /** The game that it prepares for, and whose scenery it shares. */
  readonly game: GameId;
  readonly forms: readonly FormTraits[];
  /** The forms that have no question, for a teacher to move the pieces of. */
  readonly aids?: readonly string[];
  load(): Promise<{ readonly FORMS: Readonly<Record<string, Form>> }>;
}

export const form = (
  kind: string,
  skill: FormTraits['skill'],
  [level, upTo]: readonly [Level, Level],
  guess: number,
  standards: FormTraits['standards'],
): FormTraits => ({ kind, skill, level, upTo, guess, standards });
