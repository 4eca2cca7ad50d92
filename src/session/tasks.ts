import { activityOf } from '../activities/menu';
import { drawTask, problemOf, promptsOfTask, type TaskView, type Work } from '../activities/task';
import type { Problem } from '../activities/form';
import { at } from '../core/lists';
import { seededRng, type Rng } from '../core/rng';
import { hintStepOf, isAnswered, type PromptState } from '../learning/ladder';
import { message } from '../learning/message';
import type { PromptTrigger } from '../learning/prompt';
import { creditedChild } from './players';
import { ownerAt, segmentOf, type SeatedTask, type Session } from './state';
import { chooseTask } from './task-choice';

/** Past the streams of the matches, with room for the longest row of tasks. */
const streamOf = ({ plan, segment }: Session, task: number, use: 'numbers' | 'cards'): Rng =>
  seededRng(plan.seed, 1000 * (plan.segments.length - segment) + 2 * task + Number(use === 'cards'));

/** A view is made at every tap, and a problem never changes. */
const posed = new WeakMap<SeatedTask, Problem>();

function problemNow(session: Session, task: SeatedTask): Problem {
  const problem = posed.get(task) ?? problemOf(task, streamOf(session, session.tasks.length - 1, 'cards'));
  posed.set(task, problem);
  return problem;
}

export const taskOf = ({ tasks }: Session): SeatedTask | undefined => tasks[tasks.length - 1];

/** The task that the tutor sets next, or null when the segment has had all of them. */
export function nextTask(session: Session): SeatedTask | null {
  const choice = chooseTask(session);
  if (!choice) return null;
  const { seat, form, level } = choice;
  const { numbers } = segmentOf(session).tasks ?? {};
  const rng = streamOf(session, session.tasks.length, 'numbers');
  return { seat, ...(numbers ? { form, level, numbers } : drawTask(form, level, session.tasks, rng)) };
}

export function taskTrigger(session: Session, task: SeatedTask): PromptTrigger {
  const manner = task.isRevealed ? 'revealed' : segmentOf(session).purpose === 'check' ? 'unaided' : 'guided';
  return { seat: task.seat, prompts: ({ asked }) => promptsOfTask(task, problemNow(session, task), asked, manner) };
}

const UNTOUCHED = { telling: null, entry: [], answers: [], wrong: [], replays: 0 };

function workIn(state: PromptState): Work {
  const { prompt, question, given, entry, replays } = state;
  const answers = given.slice(0, question).flatMap((tries) => tries.slice(-1));
  if (isAnswered(state) && !prompt.isUnaided) return { ...UNTOUCHED, answers, state: 'solved' };
  if (isAnswered(state)) return { ...UNTOUCHED, answers: answers.slice(0, -1), entry, state: 'closed' };
  const { isGuided, keys, taps } = hintStepOf(state);
  const next = isGuided ? keys.find(({ tap }) => taps.includes(tap))?.spot : undefined;
  return { ...UNTOUCHED, entry, answers, wrong: at(given, question), replays, state: 'open', next };
}

function workOf(session: Session, task: SeatedTask, { questions }: Problem): Work {
  const { quiz } = session;
  if (!quiz || !session.isBegun) return { ...UNTOUCHED, state: 'waiting' };
  if (task.isRevealed) {
    const answers = questions.map(({ answers: right, isNew }, index) => at(right, isNew ? index : 0));
    return { ...UNTOUCHED, answers, state: 'solved' };
  }
  const isTelling = quiz.state.prompt.questions.length === 0;
  return isTelling ? { ...UNTOUCHED, telling: quiz.prompt, state: 'open' } : workIn(quiz.state);
}

/** The board of the open task. */
export function taskBoard(session: Session, task: SeatedTask) {
  const problem = problemNow(session, task);
  const key = `${session.plan.seed} ${session.segment} ${session.tasks.length} ${creditedChild(ownerAt(session, task.seat))}`;
  const position: TaskView = { key, setup: problem.setup, work: workOf(session, task, problem) };
  const { entry } = position.work;
  const isHeap = entry.length > 0 && problem.questions[position.work.answers.length]?.input.kind === 'heap';
  // A card's button says that it is chosen, but a heap's buttons cannot say how large it has grown.
  const laid = isHeap ? [message('activities:describe.laid', { laid: entry.join(', ') })] : [];
  return { id: activityOf(task.form).id, position, description: [problem.description, ...laid] };
}
