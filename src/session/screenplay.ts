import type { Seat } from '../core/seats';
import type { Decision, Narration } from '../games/game';
import type { Display } from '../learning/display';
import { overallLevel } from '../learning/estimates';
import { playerIcon } from '../learning/icons';
import { message } from '../learning/message';
import { TIME_UP } from '../core/match';
import type { Beat } from './phase';
import { gameOf, partOf, peopleSeats, shownState, shownView, tallyAt, type Sitting } from './state';

/** What a beat puts before the children. It is built from what has been shown, so it cannot run ahead of the board. */
export interface Shot {
  readonly beat: Beat;
  /** Whose moment it is. */
  readonly seat: Seat;
  /** Null when there is nothing to say. */
  readonly display: Narration | null;
  /** Null unless a child is choosing, and her secrets may be shown. */
  readonly decision: Decision | null;
  readonly isCurtained: boolean;
}

/** `behindCurtain` is the seat that has lifted the curtain, if any. */
export function shotOf(sitting: Sitting, beat: Beat, behindCurtain: Seat | null): Shot {
  const seat = 'seat' in beat ? beat.seat : shownSeat(sitting, beat);
  const shot = { beat, seat, display: null, decision: null, isCurtained: false };
  const game = gameOf(sitting);
  switch (beat.kind) {
    case 'intro':
      return { ...shot, display: introduction(sitting) };
    case 'question':
      return { ...shot, display: beat.rung.display };
    case 'conclusion':
      return { ...shot, display: beat.display };
    case 'event':
      return {
        ...shot,
        display: opensLastRound(sitting)
          ? { say: message('play:say.lastRound') }
          : game.narrate(beat.event, beat.after),
      };
    case 'call':
      return beat.children.length > 0 ? { ...shot, display: { say: message('play:say.call') } } : shot;
    case 'choice': {
      const tally = tallyAt(sitting, seat);
      const level = tally ? (tally.pinned ?? overallLevel(tally.estimates)) : 1;
      const decision = game.decision(shownView(sitting, seat), beat.actions, level);
      const isCurtained = decision.secret && peopleSeats(sitting).length > 1 && behindCurtain !== seat;
      if (!isCurtained) return { ...shot, decision, display: decision };
      return {
        ...shot,
        isCurtained,
        display: { say: message('play:say.curtain', { who: { seat } }), figure: [playerIcon(seat)] },
      };
    }
    default:
      return shot;
  }
}

const shownSeat = (sitting: Sitting, beat: Beat): Seat =>
  beat.kind === 'event' && 'seat' in beat.event && typeof beat.event.seat === 'number'
    ? beat.event.seat
    : shownState(sitting).rounds.turn;

function introduction(sitting: Sitting): Display {
  const { plan, part } = sitting;
  const { purpose } = partOf(sitting);
  if (part === 0 && plan.lesson) return { say: { texts: plan.lesson.title } };
  if (purpose === 'tutorial') return { say: message(`play:say.tutorial.${plan.game}`) };
  if (purpose === 'roll-off') return { say: message('play:say.rollOff') };
  return { say: message(sitting.outcomes.length > 0 ? 'play:say.oneMore' : 'play:say.forReal') };
}

export function isLastRound(sitting: Sitting): boolean {
  const { round, maxRounds } = shownState(sitting).rounds;
  return round === maxRounds && (round > 1 || sitting.log.includes(TIME_UP));
}

const opensLastRound = (sitting: Sitting): boolean =>
  !isLastRound(sitting) && isLastRound({ ...sitting, shown: sitting.shown + 1 });

/** A guess at how much of the sitting has been played, from 0 to 1. */
export function fractionPlayed(sitting: Sitting): number {
  if (sitting.isFinished) return 1;
  const { seats, turnsPlayed, maxTurns, maxRounds } = shownState(sitting).rounds;
  const limit = Math.min(maxTurns ?? Infinity, (maxRounds ?? Infinity) * seats);
  // With no limit the guess creeps towards the end, and never gets there.
  const ofPart = Number.isFinite(limit) ? turnsPlayed / limit : turnsPlayed / (turnsPlayed + 60);
  const matches = sitting.plan.parts.filter(({ purpose }) => purpose === 'match').length;
  return partOf(sitting).purpose === 'match' ? (sitting.outcomes.length + ofPart) / matches : 0;
}
