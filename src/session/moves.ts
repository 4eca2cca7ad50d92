import { play, TIME_UP, type LogEntry } from '../core/match';
import { resumeRng } from '../core/rng';
import type { Move } from '../core/rules';
import { endPart, isTimeUp } from './segments';
import { isPerson } from './players';
import { nextMoment, openQuiz } from './quiz';
import { gameOf, partOf, playerAt, replayStory, type Sitting, type Story } from './state';

const isRoll = (entry: LogEntry): boolean => entry !== TIME_UP && entry.action.type === 'roll';

/** The die that a rehearsal has ready for the next roll. */
const knownDie = (story: Story): number | undefined => partOf(story).dice?.[story.log.filter(isRoll).length];

export function makeMove(sitting: Sitting, move: Move): Sitting {
  const { rules } = gameOf(sitting);
  const value = isRoll(move) ? knownDie(sitting) : undefined;
  const action = value === undefined ? move.action : { ...move.action, value };
  const isLastRound = isTimeUp(sitting) && partOf(sitting).purpose === 'match' && !sitting.log.includes(TIME_UP);
  const match = play(rules, isLastRound ? play(rules, sitting.match, TIME_UP) : sitting.match, { ...move, action });
  return openQuiz({ ...sitting, match, log: match.log, shown: 0 });
}

/** Makes the move that no child has to: a bot's turn, or the end of a call window, in which bots may still call. */
export function makeBotMove(sitting: Sitting): Sitting {
  const { rules, bot } = gameOf(sitting);
  const { state } = sitting.match;
  const pending = rules.pending(state);
  if (pending.kind === 'over') return sitting;

  const rng = resumeRng(sitting.luck);
  const styleOf = (seat: number) => {
    const player = playerAt(sitting, seat);
    return isPerson(player) ? null : player.style;
  };
  let move: Move;
  if (pending.kind === 'turn') {
    const { seat } = pending;
    const actions = rules.actions(state, seat);
    move = { seat, action: bot.choose(rules.view(state, seat), actions, styleOf(seat) ?? 'gentle', rng) };
  } else {
    const caller = pending.callers.find((seat) => {
      const style = styleOf(seat);
      return style !== null && bot.calls?.(rules.view(state, seat), style, rng);
    });
    move = caller === undefined ? pending.lapse : { seat: caller, action: pending.call };
  }
  return makeMove({ ...sitting, luck: rng.state() }, move);
}

/** After an event has been acted out: on to the next, or out of a part that has ended. */
export function finishEvent(before: Sitting): Sitting {
  const sitting = { ...before, shown: before.shown + 1 };
  const { match } = sitting;
  // One potion worked through is example enough: the others would only repeat it.
  if (partOf(sitting).purpose === 'example' && nextMoment(before)?.shared) return endPart(sitting, null);
  if (sitting.shown < match.steps.length) return openQuiz(sitting);

  const { rules } = gameOf(sitting);
  const pending = rules.pending(match.state);
  if (pending.kind === 'over') return endPart(sitting, { winners: pending.winners, standing: pending.standing });
  const wantsRoll = pending.kind === 'turn' && rules.actions(match.state, pending.seat)[0]?.type === 'roll';
  const isOutOfDice = partOf(sitting).dice !== null && knownDie(sitting) === undefined;
  return wantsRoll && isOutOfDice ? endPart(sitting, null) : sitting;
}

/** Where in the log a child last chose something; -1 if nowhere. A thrown die is no choice, but one typed in is. */
export function lastChoice(sitting: Sitting): number {
  if (sitting.isFinished || partOf(sitting).dice !== null) return -1;
  const isChoice = (entry: LogEntry) =>
    entry !== TIME_UP &&
    isPerson(playerAt(sitting, entry.seat)) &&
    (entry.action.type === 'roll' ? 'value' in entry.action : entry.action.type !== 'drop');
  return sitting.log.map(isChoice).lastIndexOf(true);
}

/** The dice come from the match's own stream, so whatever was rolled after the choice will be rolled again. */
export function undo(sitting: Sitting): Sitting {
  const cut = lastChoice(sitting);
  if (cut < 0) return sitting;
  const undone = replayStory({ ...sitting, log: sitting.log.slice(0, cut), quiz: null });
  return { ...undone, shown: undone.match.steps.length, repeatsUntil: sitting.recordedAt };
}
