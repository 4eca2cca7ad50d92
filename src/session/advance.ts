import * as v from 'valibot';
import { update } from '../core/lists';
import type { Seat } from '../core/seats';
import { makeBotMove } from './bots';
import { commandSchema, type Actor, type Command, type Refusal, type Request } from './commands';
import { eventsBetween, type SessionEvent } from './events';
import { afterTurn, awaitingChild, mayPass, pass } from './line-up';
import { finishEvent, makeMove, mayMove } from './moves';
import { narrationOf } from './narration';
import { phaseOf, type Phase } from './phase';
import { isDemo } from './plan';
import { isPerson, type BotPlayer } from './players';
import { leavePrompt, solve, tapQuiz, touchThing } from './quiz';
import { endSegment, withTask } from './segments';
import { changeTally, ownerAt, peopleSeats, placeAt, seatsOf, segmentOf, type Session } from './state';
import { undo } from './undo';

export interface Advanced {
  readonly state: Session;
  /** What must be stored, or told to a host. */
  readonly events: readonly SessionEvent[];
}

/** The only way in which a session changes. */
export function advance(before: Session, { actor, revision, command }: Request): Advanced | Refusal {
  if (!v.is(commandSchema, command)) return { refused: 'unknown' };
  if (command.type !== 'tick' && revision !== before.revision) return { refused: 'stale' };
  const phase = phaseOf(before);
  if (!maySend(before, phase, actor, command)) return { refused: 'forbidden' };
  if (phase.kind === 'result') return { refused: 'illegal' };
  if (command.type === 'tick') return { state: { ...before, seconds: before.seconds + command.seconds }, events: [] };

  const news = ['next', 'reveal', 'conceal'].includes(command.type) ? before.news : [];
  const obeyed = obey({ ...before, news, lastEquation: null }, phase, actor, command);
  if (!obeyed) return { refused: 'illegal' };
  const turned = afterTurn(before, obeyed);
  const after = awaitingChild(turned, withTask(turned));
  const state = { ...after, revision: before.revision + 1, unveiled: staysUnveiled(after) ? after.unveiled : null };
  return { state, events: eventsBetween(before, state) };
}

function maySend(session: Session, phase: Phase, actor: Actor, { type }: Command): boolean {
  const isSeated = typeof actor === 'number' && peopleSeats(session).includes(actor);
  switch (type) {
    case 'move':
    case 'tap':
    case 'touch':
    case 'reveal':
      return isSeated && (phase.kind === 'call' ? phase.callers.includes(actor) : phase.seat === actor);
    case 'next':
      // One child must not cut short the others' time to call.
      return actor === 'table' || (isSeated && phase.kind !== 'call');
    case 'skip':
      return actor === 'table' || isSeated;
    case 'conceal':
    case 'tick':
      return actor === 'table';
    default:
      return actor === 'adult';
  }
}

/** Null when the command does not fit the phase. */
function obey(session: Session, phase: Phase, actor: Actor, command: Command): Session | null {
  const { quiz } = session;
  if ('seat' in command && !(seatsOf(session).includes(command.seat) && isPerson(ownerAt(session, command.seat))))
    return null;
  switch (command.type) {
    case 'move': {
      const move = { seat: Number(actor), action: command.action };
      return ['choice', 'call'].includes(phase.kind) && mayMove(session, move) ? makeMove(session, move) : null;
    }
    case 'tap':
      return quiz && phase.kind === 'question' ? tapQuiz(session, quiz, command.tap) : null;
    case 'touch':
      return quiz && touchThing(session, quiz, command.spot);
    case 'reveal':
      return phase.kind === 'choice' ? { ...session, unveiled: phase.seat } : null;
    case 'conceal':
      return { ...session, unveiled: null };
    case 'next':
      return next(session, phase);
    case 'skip':
      return isDemo(segmentOf(session)) ? { ...endSegment(session, null), isBegun: true } : null;
    case 'undo':
      return undo(session);
    case 'helped':
      return quiz && phase.kind === 'question' ? { ...session, quiz: { ...quiz, isHelped: !quiz.isHelped } } : null;
    case 'solve':
      return solve(session);
    case 'pass':
      return mayPass(session, phase.seat) ? pass(session, phase.seat, command.isAway) : null;
    case 'prompts':
      return { ...session, prompts: command.on, quiz: command.on ? quiz : null };
    case 'real-die':
      return { ...session, realDie: command.on };
    case 'pin':
      return changeTally({ ...session, pastQuizzes: [] }, command.seat, () => ({ pinned: command.level }));
    case 'hand-to-bot':
      return standIn(session, command.seat, { kind: 'bot', avatar: command.avatar, style: 'gentle' });
    case 'take-back':
      return standIn(session, command.seat, null);
    case 'tick':
      return null;
  }
}

function next(session: Session, phase: Phase): Session | null {
  switch (phase.kind) {
    case 'intro':
      return { ...session, isBegun: true, quiz: session.quiz && { ...session.quiz, openedAt: session.seconds } };
    case 'call-lesson':
      return { ...session, isCallTaught: true };
    case 'conclusion':
      return { ...leavePrompt(session, phase.quiz), lastEquation: phase.quiz.state.prompt.conclusion.equation ?? null };
    case 'event': {
      const told = narrationOf({ ...session, unveiled: null }, phase);
      const unveiled = told ? null : session.unveiled;
      return finishEvent({ ...session, unveiled, news: told ? [...session.news, told] : session.news });
    }
    case 'bot':
    case 'call':
      return makeBotMove(session);
    default:
      return null;
  }
}

function standIn(session: Session, seat: Seat, bot: BotPlayer | null): Session {
  const standIns = update(session.standIns, placeAt(session, seat), () => bot);
  const changed = { ...session, standIns, quiz: bot && session.quiz?.seat === seat ? null : session.quiz };
  // A demo is arranged around its first child, so it does not outlast her.
  return isDemo(segmentOf(session)) ? endSegment(changed, null) : changed;
}

/** The curtain stays up only while the same child goes straight on to another secret choice. */
function staysUnveiled(session: Session): boolean {
  if (session.unveiled === null) return false;
  const phase = phaseOf(session);
  // An event shows no secret. The first that has words calls the others back, and ends her turn behind the curtain.
  if (phase.kind === 'event') return true;
  return phase.kind === 'choice' && phase.seat === session.unveiled && phase.decision().secret;
}
