import type { Brief, Prompt } from '../../../learning/prompt';
import { KIND_NAMED, type KindName } from './kinds';
import { asked, canBeAsked, practises, type Task } from './task';

const inTurn = (tasks: readonly Task[], turn: number): Task | undefined => tasks[turn % tasks.length];

function suits({ kind }: Task, { levels }: Brief): boolean {
  const { skill, level, upTo } = KIND_NAMED[kind];
  return levels[skill] >= level && levels[skill] <= upTo;
}

/** Only these rehearse the scoring, so each has a turn of its own in every three. */
const REHEARSALS: readonly KindName[] = ['what-if-wrong', 'what-if-hair'];

/** One of several things that could be asked during play. A lesson gets only what it is about. */
export function chooseTask(tasks: readonly Task[], brief: Brief): Prompt[] {
  const open = tasks.filter((task) => canBeAsked(task) && suits(task, brief));
  const named = open.filter(({ kind }) => brief.kinds.includes(kind));
  const fitting = open.filter((task) => brief.skills.length === 0 || practises(task, brief));
  const rehearsal = fitting.find(({ kind }) => kind === REHEARSALS[brief.asked % (REHEARSALS.length + 1)]);
  const others = fitting.filter(({ kind }) => !REHEARSALS.includes(kind));
  const task = inTurn(named, brief.asked) ?? rehearsal ?? inTurn(others.length > 0 ? others : fitting, brief.asked);
  return task ? [asked(task, brief)] : [];
}
