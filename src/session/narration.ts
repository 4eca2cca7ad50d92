import { activityOf } from '../activities/menu';
import type { Narration } from '../games/game';
import type { Display } from '../learning/display';
import { playerIcon } from '../learning/icons';
import { message, type KeyedMessage } from '../learning/message';
import { hasSigns, withoutSigns } from '../learning/signs';
import { isLastRound, roundsLeft } from './limit';
import type { Phase } from './phase';
import { levelOf } from './players';
import { gameOf, segmentOf, shownView, type Session } from './state';
import { taskOf } from './tasks';

/** The end of a limit is announced this many rounds ahead, and again for the last. */
const WARNING_ROUNDS = 3;

const inTurn = (first: KeyedMessage, second: KeyedMessage) => message('play:say.inTurn', { first, second });

function limitWarning(session: Session): Narration | null {
  const next = { ...session, shown: session.shown + 1 };
  if (!isLastRound(session) && isLastRound(next)) return { say: message('play:say.lastRound') };
  const isDue = roundsLeft(next) === WARNING_ROUNDS && roundsLeft(session) !== WARNING_ROUNDS;
  return isDue ? { say: message('play:say.roundsLeft', { count: WARNING_ROUNDS }) } : null;
}

/** What is said and shown of an event. */
export function narrationOf(session: Session, { event, after }: Extract<Phase, { kind: 'event' }>): Narration | null {
  const told = limitWarning(session) ?? gameOf(session).narrate(event, after);
  if (!told) return null;
  // Those who looked away from a secret must not miss what follows it.
  if (session.unveiled !== null && 'key' in told.say)
    return { ...told, say: inTurn(message('play:say.lookAgain'), told.say), isRoutine: false };
  const shown = told.isRoutine && session.lastEquation ? { ...told, equation: session.lastEquation } : told;
  return session.tallies.every((tally) => !tally || hasSigns(levelOf(tally))) ? shown : withoutSigns(shown);
}

export function introduction(session: Session): Display {
  const { plan, segment } = session;
  const { purpose } = segmentOf(session);
  if (segment === 0 && plan.lesson) return { say: { texts: plan.lesson.title } };
  const task = taskOf(session);
  if (task) {
    const id = purpose === 'check' ? purpose : activityOf(task.form).id;
    return { say: message(`activities:say.intro.${id}`), figure: [playerIcon(task.seat)] };
  }
  if (plan.segments[segment - 1]?.tasks)
    return { say: message('activities:say.toGame', { game: message(`app:say.game.${plan.game}`) }) };
  if (purpose === 'tutorial') return { say: message(`play:say.tutorial.${plan.game}`) };
  if (purpose === 'roll-off') return { say: message('play:say.rollOff') };
  return { say: message(session.outcomes.length > 0 ? 'play:say.oneMore' : 'play:say.forReal') };
}

/** Before the first move of an example, and of the first match, the goal is pictured and spoken, and `then` the rest. */
export function withGoal(session: Session, then: Display | null): Display | null {
  const isDue = session.log.length === 0 && session.outcomes.length === 0 && segmentOf(session).purpose !== 'tutorial';
  const goal = isDue ? gameOf(session).goal?.(shownView(session)) : undefined;
  if (!goal) return then;
  return then && 'key' in then.say ? { ...then, figure: goal.figure, say: inTurn(goal.say, then.say) } : goal;
}
