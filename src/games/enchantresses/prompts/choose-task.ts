import type { PromptSettings, Prompt } from '../../../learning/prompt';
import { KIND_NAMED, type KindName } from './kinds';
import { asked, canBeAsked, practises, type Task } from './task';

const inTurn = (tasks: readonly Task[], turn: number): Task | undefined => tasks[turn % tasks.length];

function suits({ kind }: Task, { levels }: PromptSettings): boolean {
  const { skill, level, upTo } = KIND_NAMED[kind];
  return levels[skill] >= level && levels[skill] <= upTo;
}

/** Only these rehearse the scoring, so each has a turn of its own in every three. */
const REHEARSALS: readonly KindName[] = ['what-if-wrong', 'what-if-hair'];

/** One of several things that could be asked during play. A lesson gets only what it is about. */
export function chooseTask(tasks: readonly Task[], settings: PromptSettings): Prompt[] {
  const open = tasks.filter((task) => canBeAsked(task) && suits(task, settings));
  const named = open.filter(({ kind }) => settings.kinds.includes(kind));
  const fitting = open.filter((task) => settings.skills.length === 0 || practises(task, settings));
  const rehearsal = fitting.find(({ kind }) => kind === REHEARSALS[settings.asked % (REHEARSALS.length + 1)]);
  const others = fitting.filter(({ kind }) => !REHEARSALS.includes(kind));
  const task =
    inTurn(named, settings.asked) ?? rehearsal ?? inTurn(others.length > 0 ? others : fitting, settings.asked);
  return task ? [asked(task, settings)] : [];
}
