import { at } from '../../src/core/lists';
import { chance, pick, type Rng } from '../../src/core/rng';
import { answerTypeOf, type Answer, type Tap } from '../../src/learning/answers';
import { hintStepOf, type PromptState } from '../../src/learning/ladder';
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
  let goal: Answer | null = null;

  function tapFor(seat: number, state: PromptState): Tap {
    const { taps, isGuided, wrongTries } = hintStepOf(state);
    if (isGuided) return at(taps, 0);
    const question = at(state.prompt.questions, state.question);
    const type = answerTypeOf(question.input);
    answer ??= at(learners, placeAt(session, seat)).meet(state.prompt);
    goal ??= answer(question, wrongTries);
    const wanted = type.towards(question.input, state.entry, goal);
    const tap = taps.includes(wanted) ? wanted : pick(taps, rng);
    if ('answer' in type.press(question.input, state.entry, tap)) goal = null;
    return tap;
  }

  function answerPhase(phase: Phase): Advanced {
    const { seat } = phase;
    if (phase.kind === 'question') return send(session, seat, { type: 'tap', tap: tapFor(seat, phase.quiz.state) });
    answer = null;
    if (phase.kind !== 'choice') return send(session, 'table', { type: 'next' });
    const { actions } = phase;
    const keenly = () => gameOf(session).bot.choose(shownView(session, seat), actions, 'keen', rng);
    const action = chance(KEEN_MOVES, rng) ? keenly() : pick(actions, rng);
    return send(session, seat, { type: 'move', action });
  }

  for (let phase = phaseOf(session); phase.kind !== 'result'; phase = phaseOf(session)) {
    const before = session;
    if (secondsOf)
      session = send(session, 'table', { type: 'tick', seconds: secondsOf(viewFor(session, phase.seat)) }).state;
    const { state, events } = answerPhase(phase);
    session = state;
    yield { before, phase, after: state, events };
  }
}
