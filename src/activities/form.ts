import type { Rng } from '../core/rng';
import type { KeyedDisplay } from '../learning/display';
import type { Message } from '../learning/message';
import type { PromptSpec } from '../learning/prompt-spec';
import type { Level } from '../learning/skills';

/** One task, as plain data. */
export interface Problem<Setup = unknown> extends Pick<PromptSpec, 'questions' | 'fact'> {
  /** What its scene lays out. */
  readonly setup: Setup;
  /** Told and shown, one after another, before she is asked. */
  readonly told?: readonly KeyedDisplay[];
  /** What is on the table, for a screen reader. */
  readonly description: Message;
}

/** One way of playing with an activity's things. */
export interface Form<Setup = unknown, Numbers extends readonly number[] = readonly number[]> {
  /** The least and the most that each of its numbers may be, whoever chooses them. */
  readonly limits: { readonly [Place in keyof Numbers]: readonly [number, number] };
  /** What else they must satisfy. */
  allows?(numbers: Numbers): boolean;
  /** Fresh numbers that suit the level. */
  draw(level: Level, rng: Rng): Numbers;
  pose(numbers: Numbers, level: Level, rng: Rng): Problem<Setup>;
}

export const takes = (form: Form, numbers: readonly number[]): boolean =>
  numbers.length === form.limits.length &&
  form.limits.every(([least, most], place) => {
    const number = numbers[place] ?? NaN;
    return Number.isInteger(number) && number >= least && number <= most;
  }) &&
  (form.allows?.(numbers) ?? true);
