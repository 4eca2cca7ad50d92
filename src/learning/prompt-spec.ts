import type { Answer } from './answers';
import type { Display, KeyedDisplay } from './display';
import type { Kind } from './kinds';
import type { KeyedMessage } from './message';
import type { Prompt, PromptSettings, Question } from './prompt';
import { praise } from './questions/words';
import { hasSigns, withoutSigns } from './signs';
import type { Level } from './skills';

/** The largest number that a prompt may be about, at each level. */
export const LARGEST_NUMBER: Readonly<Record<Level, number>> = { 1: 6, 2: 10, 3: 10, 4: 20, 5: 20, 6: 80 };

/** For whom a prompt is made. `turn` counts her prompts, and only varies them. */
export interface Fit {
  readonly level: Level;
  readonly turn: number;
}

/** One piece of arithmetic, before it is decided whether the child works it or the guide shows it. */
export interface PromptSpec {
  readonly numbers: readonly number[];
  /** The largest number that she must work with. Past her level's limit, it is not asked. */
  readonly largest: number;
  /** Empty when there is nothing sensible to ask. */
  readonly questions: readonly Question<Answer>[];
  readonly fact: KeyedDisplay;
  /** Said in place of the fact's words after she has worked it, when those would repeat the question. */
  readonly answered?: KeyedMessage;
  /** Shown without a question, before or after. */
  readonly before?: Display;
  readonly after?: Display;
}

/** A kind of one level is always made for that level, and one that grows with the child for hers. */
export const fitFor = (kind: Kind, { levels, asked }: PromptSettings): Fit => ({
  level: kind.upTo || (kind.easiest && levels[kind.skill] < kind.level) ? levels[kind.skill] : kind.level,
  turn: asked,
});

export const canBeAsked = (spec: PromptSpec, { level }: Fit): boolean =>
  spec.questions.length > 0 && spec.largest <= LARGEST_NUMBER[level];

/** The prompts that a spec comes to. Unless it `isAsked`, the guide only shows its fact. */
export function promptsOf(kind: Kind, spec: PromptSpec, fit: Fit, isAsked = true): Prompt[] {
  const { numbers, fact, answered, before, after } = spec;
  const level = kind.upTo && kind.upTo < fit.level ? kind.upTo : fit.level;
  const plain = <D extends Display>(display: D): D => (hasSigns(fit.level) ? display : withoutSigns(display));
  const told = (conclusion?: Display): Prompt[] =>
    conclusion
      ? [{ kind: kind.kind, skill: kind.skill, level, numbers, questions: [], conclusion: plain(conclusion) }]
      : [];

  const questions = spec.questions.map(({ ask, hint, together, shown, slips, ...question }) => ({
    ...question,
    ask: plain(ask),
    hint: plain(hint),
    together: plain(together),
    shown: plain(shown),
    slips: slips.map((slip) => ({ ...slip, response: plain(slip.response) })),
  }));
  const praised = told({ ...fact, say: praise(answered ?? fact.say, fit.turn) });
  const main = isAsked ? praised.map((prompt) => ({ ...prompt, questions })) : told(fact);
  return [...told(before), ...main, ...told(after)];
}
