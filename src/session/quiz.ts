import { hash } from '../core/hash';
import { at, update } from '../core/lists';
import type { Seat } from '../core/seats';
import { dueAt, formsOf } from '../course/review';
import { GAMES } from '../games/catalogue';
import type { Gesture, Tap } from '../learning/answers';
import type { Spot } from '../learning/display';
import { levelsOf, observe } from '../learning/estimates';
import { beginPrompt, isAnswered, respond, touch, type PromptState } from '../learning/ladder';
import type { PromptSettings, PromptTrigger } from '../learning/prompt';
import { resultOf } from '../learning/result';
import { settingsFor } from '../learning/tutor';
import { paceOf, rushAfter } from './haste';
import { isDemo } from './plan';
import { changeTally, gameOf, peopleSeats, seatsOf, segmentOf, shownView, tallyAt } from './state';
import type { Quiz, SavedQuiz, SeatedTask, Session, Tally } from './state';
import { taskOf, taskTrigger } from './tasks';

/** An undo that goes further back than this many quizzes records them again, which loses nothing. */
const QUIZZES_REMEMBERED = 4;

export function nextTrigger(session: Session): PromptTrigger | null {
  const task = taskOf(session);
  if (task) return taskTrigger(session, task);
  const step = session.match.steps[session.shown];
  return step ? gameOf(session).trigger(step.event, shownView(session)) : null;
}

function askedSeat(session: Session, trigger: PromptTrigger): Seat | undefined {
  const people = peopleSeats(session);
  if (people.includes(trigger.seat)) return trigger.seat;
  const bots = seatsOf(session).filter((seat) => !people.includes(seat));
  return trigger.isForAnyone ? people[bots.indexOf(trigger.seat) % people.length] : undefined;
}

const pointOf = ({ log, shown }: Session): number => hash(JSON.stringify([log, shown]));

function pastQuizHere(session: Session) {
  const point = pointOf(session);
  return session.pastQuizzes.find((past) => past.point === point);
}

/** A skill that is due, which no activity at hand could review and this lesson's game can. */
function dueInGame(session: Session, { estimates, skills }: Tally) {
  const { at: now, forms = [], lesson } = session.plan;
  if (now === undefined || !lesson || isDemo(segmentOf(session))) return undefined;
  return dueAt(estimates, now).find(
    (due) =>
      !skills[due.skill] &&
      formsOf(due, forms).length === 0 &&
      GAMES[lesson.game].frequentKinds.some(
        (kind) => kind.skill === due.skill && kind.level <= due.level && due.level <= (kind.upTo ?? kind.level),
      ),
  );
}

/** Lets the tutor decide, once, whether prompts stand before the next event. A move made again gets the same ones. */
export function openQuiz(session: Session): Session {
  const trigger = session.prompts ? nextTrigger(session) : null;
  const seat = trigger ? askedSeat(session, trigger) : undefined;
  const tally = seat === undefined ? null : tallyAt(session, seat);
  if (!trigger || seat === undefined || !tally) return session;

  const settings =
    pastQuizHere(session)?.settings ?? settingsFor(trigger, tally, session.plan.lesson, dueInGame(session, tally));
  if (!settings) return changeTally(session, seat, () => ({ askedInARow: 0, passedInARow: tally.passedInARow + 1 }));
  const quiz = rebuildQuiz(session, atPrompt(session, seat, settings, 0), trigger);
  if (!quiz || isDemo(segmentOf(session))) return { ...session, quiz };
  return changeTally({ ...session, quiz }, seat, () => ({ askedInARow: tally.askedInARow + 1, passedInARow: 0 }));
}

/** Opens the prompts of the task that is on the table. */
export function openTask(session: Session): Session {
  const seat = taskOf(session)?.seat;
  const tally = seat === undefined ? null : tallyAt(session, seat);
  if (seat === undefined || !tally) return session;
  const settings = { levels: levelsOf(tally.estimates), skills: [], kinds: [], asked: tally.asked };
  return { ...session, pastQuizzes: [], quiz: rebuildQuiz(session, atPrompt(session, seat, settings, 0)) };
}

export const changeTask = (session: Session, change: Partial<SeatedTask>): Session => ({
  ...session,
  tasks: update(session.tasks, session.tasks.length - 1, (task) => ({ ...task, ...change })),
});

export function maySolve(session: Session): boolean {
  const { quiz, isBegun } = session;
  return isBegun && quiz !== null && !isAnswered(quiz.state) && !quiz.state.isExample;
}

export function solve(session: Session): Session | null {
  const { quiz } = session;
  if (!quiz || !maySolve(session)) return null;
  if (taskOf(session)) return openTask(changeTask(session, { isRevealed: true }));
  // A reload makes it a question again, and then it counts as helped.
  return { ...session, quiz: { ...quiz, taps: [], isHelped: true, state: beginPrompt(quiz.state.prompt, true) } };
}

const atPrompt = ({ seconds }: Session, seat: Seat, settings: PromptSettings, prompt: number): SavedQuiz => ({
  seat,
  settings,
  prompt,
  taps: [],
  isHelped: false,
  openedAt: seconds,
});

/** Null when there is no such prompt; a later release may ask fewer at this point of a saved match. */
export function rebuildQuiz(session: Session, saved: SavedQuiz, trigger = nextTrigger(session)): Quiz | null {
  const prompts = trigger?.prompts({ ...saved.settings, isForBot: trigger.seat !== saved.seat }) ?? [];
  const prompt = prompts[saved.prompt];
  if (!prompt) return null;
  const begun = atPace(beginPrompt(prompt, isDemo(segmentOf(session))), saved.pace);
  return { ...saved, prompts, state: saved.taps.reduce(respond, begun) };
}

function atPace(state: PromptState, pace: SavedQuiz['pace']): PromptState {
  return pace === 'hasty' && !state.isHasty ? { ...state, isHasty: true } : state;
}

/** Null for a tap that the prompt does not offer. */
export function tapQuiz(session: Session, open: Quiz, tap: Tap | Gesture): Session | null {
  const pace = open.taps.length === 0 ? paceOf(session, open, tallyAt(session, open.seat)) : open.pace;
  const before = atPace(open.state, pace);
  const state = respond(before, tap);
  if (state === before) return null;
  const quiz = { ...open, ...(pace && { pace }), state, taps: [...open.taps, tap] };
  const isRepeat = () => quiz.prompt <= (pastQuizHere(session)?.prompt ?? -1);
  return isAnswered(state) && !state.isExample && !isRepeat() ? record(session, quiz) : { ...session, quiz };
}

export function touchThing(session: Session, quiz: Quiz, spot: Spot): Session | null {
  const state = touch(quiz.state, spot);
  return state === quiz.state ? null : { ...session, quiz: { ...quiz, state } };
}

function record(session: Session, quiz: Quiz): Session {
  const result = resultOf(quiz.state, quiz.isHelped);
  const point = pointOf(session);
  const pastQuizzes = [
    ...session.pastQuizzes.filter((past) => past.point !== point),
    { point, settings: quiz.settings, prompt: quiz.prompt },
  ].slice(-QUIZZES_REMEMBERED);
  const marked = changeTask({ ...session, quiz, pastQuizzes }, { isRight: result.outcome === 'first-try' });
  return changeTally(marked, quiz.seat, (tally) => ({
    estimates: observe(tally.estimates, result),
    asked: tally.asked + 1,
    rush: rushAfter(tally, quiz.pace, result),
    firstTry: tally.firstTry + (result.outcome === 'first-try' ? 1 : 0),
    skills: { ...tally.skills, [result.skill]: (tally.skills[result.skill] ?? 0) + 1 },
  }));
}

/** Moves past a prompt's conclusion, to the next prompt or to the event itself. */
export function leavePrompt(session: Session, { seat, settings, prompts, prompt, state }: Quiz): Session {
  if (prompt + 1 === prompts.length) return { ...session, quiz: null };
  const next = beginPrompt(at(prompts, prompt + 1), state.isExample);
  return { ...session, quiz: { ...atPrompt(session, seat, settings, prompt + 1), prompts, state: next } };
}
