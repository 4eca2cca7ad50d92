import type { Rng } from '../core/rng';
import type { Answer, Entry } from '../learning/answers';
import type { Spot } from '../learning/display';
import type { Prompt } from '../learning/prompt';
import { promptsOf, type Fit } from '../learning/prompt-spec';
import { message } from '../learning/message';
import type { Level } from '../learning/skills';
import type { Problem } from './form';
import { activityOf, AIDS, formTraits } from './menu';
import { formOf } from './registry';

/** One problem, by name. With the stream that shuffles its cards, it is made again exactly. */
export interface Task {
  readonly form: string;
  readonly level: Level;
  readonly numbers: readonly number[];
}

/** How far she has got with a task. It holds what she did, and never what is right. */
export interface Work {
  /** Which of the lines before its first question is being told. */
  readonly telling: number | null;
  /** What she has laid out for the open question, as its type of answer keeps that. */
  readonly entry: Entry;
  /** Her right answers to the questions before. */
  readonly answers: readonly Answer[];
  /** Her wrong ones to the open question. */
  readonly wrong: readonly Answer[];
  /** How often she has asked to see it again. */
  readonly replays: number;
  /** `closed`: the check has taken her answer, and shows neither right nor wrong. */
  readonly state: 'waiting' | 'open' | 'solved' | 'closed';
  /** The one thing left to touch, once the guide leads her. */
  readonly next?: Spot;
}

/** All that an activity's scene is shown. */
export interface TaskView<Setup = unknown> {
  /** Changes with each task. */
  readonly key: string;
  readonly setup: Setup;
  readonly work: Work;
}

const DRAWS = 12;

/** Numbers that she has not just had, as far as the level has enough of them. */
export function drawTask(form: string, level: Level, earlier: readonly Task[], rng: Rng): Task {
  const had = earlier.filter((task) => task.form === form).map(({ numbers }) => numbers.join());
  const draws = Array.from({ length: DRAWS }, () => formOf(form).draw(level, rng));
  const leastRecent = draws.reduce((a, b) => (had.lastIndexOf(b.join()) < had.lastIndexOf(a.join()) ? b : a));
  return { form, level, numbers: leastRecent };
}

export const problemOf = ({ form, level, numbers }: Task, rng: Rng): Problem => formOf(form).pose(numbers, level, rng);

/** `unaided`: one try and no verdict, as in the check. `revealed`: only its answer is told. */
export type Manner = 'guided' | 'unaided' | 'revealed';

/** The lines that are told first, and then the prompt itself. */
export function promptsOfTask(task: Task, problem: Problem, turn: number, manner: Manner = 'guided'): Prompt[] {
  const { form, level, numbers } = task;
  const { skill, guess } = AIDS.includes(form)
    ? { skill: activityOf(form).forms[0]?.skill ?? 'count', guess: 1 }
    : formTraits(form);
  const kind = { kind: form, skill, level };
  const fit: Fit = { level, turn };
  const spec = { numbers, largest: 0, questions: problem.questions, fact: problem.fact };
  if (manner === 'revealed') return promptsOf(kind, spec, fit, false);
  const unaided = manner === 'unaided' && { isUnaided: true, conclusion: { say: message('activities:say.thanks') } };
  return [
    ...(problem.told ?? []).flatMap((fact) => promptsOf(kind, { ...spec, fact }, fit, false)),
    ...promptsOf(kind, spec, fit).map((prompt) => ({ ...prompt, guess, ...unaided })),
  ];
}
