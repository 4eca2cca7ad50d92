import { at } from '../../src/core/lists';
import { chance, pick, type Rng } from '../../src/core/rng';
import { answerTypeOf, type Answer, type Tap } from '../../src/learning/answers';
import { hintStepOf, rightAnswers, type PromptState } from '../../src/learning/ladder';
import { advance, type Advanced } from '../../src/session/advance';
import type { Actor, Command } from '../../src/session/commands';
import type { SessionEvent } from '../../src/session/events';
import { phaseOf, type Phase } from '../../src/session/phase';
import type { Plan } from '../../src/session/plan';
import { startSession } from '../../src/session/segments';
import { gameOf, placeAt, shownView, type Session } from '../../src/session/state';
import type { View } from '../../src/session/view';
import { viewFor } from '../../src/session/view-for';
import type { Learner } from './learners';

const KEEN_MOVES = 0.5;
/** Far more than any lesson takes, even at random. */
const MOST_COMMANDS = 50_000;

/** One command, with the phase that it answered. */
export interface Played {
  readonly before: Session;
  readonly phase: Phase;
  readonly after: Session;
  readonly events: readonly SessionEvent[];
}

function send(session: Session, actor: Actor, command: Command): Advanced {
  const outcome = advance(session, { actor, revision: session.revision, command });
  if ('refused' in outcome) throw new Error(`${JSON.stringify(command)} was refused as ${outcome.refused}`);
  return outcome;
}

/** Where each question wants a new answer, as a number house does, a child who knows gives one that she has not yet. */
function asStillWanted(state: PromptState, answer: Answer | null): Answer | null {
  const { isNew, answers } = at(state.prompt.questions, state.question);
  return isNew && answer !== null && answers.includes(answer) ? at(rightAnswers(state, state.question), 0) : answer;
}

/**
 * Plays a session to its result. `learners` go by place in the plan. Children make a keen move as often as a random one,
 * and never call. `secondsOf` is the clock, for a session with a limit in minutes.
 */
export function* playSession(
  plan: Plan,
  learners: readonly Learner[],
  rng: Rng,
  secondsOf?: (view: View) => number,
): Generator<Played> {
  let session = startSession(plan);
  let answer: ReturnType<Learner['meet']> | null = null;
  /** Null while she taps at random, and undefined until she has made up her mind. */
  let goal: Answer | null | undefined;

  function tapFor(seat: number, state: PromptState): Tap {
    const { taps, isGuided, wrongTries } = hintStepOf(state);
    if (isGuided) return at(taps, 0);
    const question = at(state.prompt.questions, state.question);
    const type = answerTypeOf(question.input);
    answer ??= at(learners, placeAt(session, seat)).meet(state.prompt);
    if (goal === undefined) goal = asStillWanted(state, answer(question, wrongTries));
    const wanted = goal === null ? null : type.towards(question.input, state.entry, goal);
    if (wanted === null || !taps.includes(wanted)) goal = null;
    const tap = wanted !== null && taps.includes(wanted) ? wanted : pick(taps, rng);
    if ('answer' in type.press(question.input, state.entry, tap)) goal = undefined;
    return tap;
  }

  function answerPhase(phase: Phase): Advanced {
    const { seat } = phase;
    if (phase.kind === 'question') return send(session, seat, { type: 'tap', tap: tapFor(seat, phase.quiz.state) });
    [answer, goal] = [null, undefined];
    if (phase.kind !== 'choice') return send(session, 'table', { type: 'next' });
    const { actions } = phase;
    const keenly = () => gameOf(session).bot.choose(shownView(session, seat), actions, 'keen', rng);
    const action = chance(KEEN_MOVES, rng) ? keenly() : pick(actions, rng);
    return send(session, seat, { type: 'move', action });
  }

  for (let phase = phaseOf(session); phase.kind !== 'result'; phase = phaseOf(session)) {
    const before = session;
    if (session.revision > MOST_COMMANDS)
      throw new Error(`It never ends: ${JSON.stringify([goal, session.tasks.slice(-1)])}`);
    if (secondsOf)
      session = send(session, 'table', { type: 'tick', seconds: secondsOf(viewFor(session, phase.seat)) }).state;
    const { state, events } = answerPhase(phase);
    session = state;
    yield { before, phase, after: state, events };
  }
}
