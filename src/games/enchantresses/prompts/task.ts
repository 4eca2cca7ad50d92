import type { KeyedDisplay } from '../../../learning/display';
import { message, type KeyedMessage } from '../../../learning/message';
import type { PromptSettings, Prompt, Question } from '../../../learning/prompt';
import { KIND_NAMED, type KindName } from './kinds';

/** One piece of arithmetic, before it is decided whether the child works it or the guide shows it. */
export interface Task {
  readonly kind: KindName;
  readonly numbers: readonly number[];
  /** Empty when it is beyond her level. */
  readonly questions: readonly Question[];
  readonly fact: KeyedDisplay;
  /** Said in place of the fact's words after she has worked it, when those would repeat the question. */
  readonly answered?: KeyedMessage;
}

export const say = (path: string, values?: KeyedMessage['values']): KeyedMessage =>
  message(`scoring:say.${path}`, values);

export const canBeAsked = (task: Task): boolean => task.questions.length > 0;

export function shown({ kind, numbers, fact }: Task, { levels }: PromptSettings): Prompt {
  const { skill, upTo } = KIND_NAMED[kind];
  return { kind, skill, level: levels[skill] < upTo ? levels[skill] : upTo, numbers, questions: [], conclusion: fact };
}

export function asked(task: Task, settings: PromptSettings): Prompt {
  const prompt = shown(task, settings);
  const conclusion = { ...task.fact, say: say(`praise.${prompt.skill}`, { fact: task.answered ?? task.fact.say }) };
  return { ...prompt, questions: task.questions, conclusion };
}

export const practises = ({ kind }: Task, { skills }: PromptSettings): boolean =>
  skills.includes(KIND_NAMED[kind].skill);
