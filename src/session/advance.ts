import { update } from '../core/lists';
import { isLegal } from '../core/match';
import type { Move } from '../core/rules';
import type { Seat } from '../core/seats';
import type { Tap } from '../learning/ladder';
import type { Level } from '../learning/skills';
import { beatOf } from './phase';
import { finishEvent, makeBotMove, makeMove, undo } from './moves';
import { endPart } from './segments';
import { isRehearsal } from './plan';
import type { Player } from './players';
import { leavePrompt, tapQuiz } from './quiz';
import { gameOf, partOf, placeAt, type Sitting } from './state';

export type Command =
  | { readonly type: 'next' }
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'tap'; readonly tap: Tap }
  /** Leaves a tutorial or a worked example. */
  | { readonly type: 'skip' }
  /** Seconds of play that have passed. */
  | { readonly type: 'tick'; readonly seconds: number }
  // The adult's.
  | { readonly type: 'undo' }
  | { readonly type: 'prompts'; readonly on: boolean }
  | { readonly type: 'pin'; readonly seat: Seat; readonly level: Level | null }
  | { readonly type: 'hand-to-bot'; readonly seat: Seat; readonly avatar: string };

/** The only way in which a sitting changes. A command that does not fit the beat changes nothing. */
export function advance(before: Sitting, command: Command): Sitting {
  const sitting = before.answer ? { ...before, answer: null } : before;
  const { quiz } = sitting;
  switch (command.type) {
    case 'next':
      return next(sitting);
    case 'move':
      return mayMove(sitting, command.move) ? makeMove(sitting, command.move) : sitting;
    case 'tap':
      return quiz ? tapQuiz(sitting, quiz, command.tap) : sitting;
    case 'skip':
      return isRehearsal(partOf(sitting)) ? { ...endPart(sitting, null), isBegun: true } : sitting;
    case 'tick':
      return { ...sitting, seconds: sitting.seconds + command.seconds };
    case 'undo':
      return undo(sitting);
    case 'prompts':
      return { ...sitting, prompts: command.on, quiz: command.on ? quiz : null };
    case 'pin': {
      const place = placeAt(sitting, command.seat);
      const tallies = sitting.tallies.map((tally, i) =>
        tally && i === place ? { ...tally, pinned: command.level } : tally,
      );
      return { ...sitting, tallies };
    }
    case 'hand-to-bot':
      return handToBot(sitting, command.seat, command.avatar);
  }
}

function next(sitting: Sitting): Sitting {
  switch (beatOf(sitting).kind) {
    case 'intro':
      return { ...sitting, isBegun: true };
    case 'conclusion':
      return sitting.quiz ? leavePrompt(sitting, sitting.quiz) : sitting;
    case 'event':
      return finishEvent(sitting);
    case 'bot':
    case 'call':
      return makeBotMove(sitting);
    default:
      return sitting;
  }
}

function mayMove(sitting: Sitting, move: Move): boolean {
  const beat = beatOf(sitting);
  const movers = beat.kind === 'choice' ? [beat.seat] : beat.kind === 'call' ? beat.children : [];
  return movers.includes(move.seat) && isLegal(gameOf(sitting).rules, sitting.match.state, move);
}

function handToBot(sitting: Sitting, seat: Seat, avatar: string): Sitting {
  const bot: Player = { kind: 'bot', avatar, style: 'gentle' };
  const plan = { ...sitting.plan, players: update(sitting.plan.players, placeAt(sitting, seat), () => bot) };
  const handed = { ...sitting, plan, quiz: sitting.quiz?.seat === seat ? null : sitting.quiz };
  // A rehearsal is arranged around its first child, so it does not outlast her.
  return isRehearsal(partOf(sitting)) ? endPart(handed, null) : handed;
}
