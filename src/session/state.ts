import type { Task } from '../activities/task';
import { at } from '../core/lists';
import type { LogEntry, Match } from '../core/match';
import type { Outcome, Viewer } from '../core/rules';
import { allSeats, type Seat } from '../core/seats';

import type { BoardTypes, Game, Narration } from '../games/game';
import type { Gesture, Tap } from '../learning/answers';
import type { Equation } from '../learning/display';
import type { PromptState } from '../learning/ladder';
import type { Prompt, PromptSettings } from '../learning/prompt';
import type { Pupil } from '../learning/tutor';
import { boardOf, isDemo, type Plan, type Segment } from './plan';
import { isPerson, type BotPlayer, type Player } from './players';

/** A person's arithmetic in this session. */
export interface Tally extends Pupil {
  readonly firstTry: number;
  /** How far she is into a run of instant misses. */
  readonly rush?: number;
}

/** The prompts that stand before the next event. They are rebuilt from the settings, and the taps are played again. */
export interface SavedQuiz {
  readonly seat: Seat;
  readonly settings: PromptSettings;
  readonly prompt: number;
  readonly taps: readonly (Tap | Gesture)[];
  readonly isHelped: boolean;
  /** The session's seconds when the prompt was shown, and whether her first tap came at once. */
  readonly openedAt?: number;
  readonly pace?: 'quick' | 'hasty';
}

export interface Quiz extends SavedQuiz {
  readonly prompts: readonly Prompt[];
  readonly state: PromptState;
}

/** A quiz that was recorded up to a prompt, so that it is known again after an undo. */
export interface PastQuiz {
  /** A hash of the match up to it. */
  readonly point: number;
  readonly settings: PromptSettings;
  readonly prompt: number;
}

export interface SeatedTask extends Task {
  readonly seat: Seat;
  /** At the first try; unknown until she has answered. */
  readonly isRight?: boolean;
  readonly isRevealed?: boolean;
}

/** From this a reload returns to the same die and the same open prompt. */
export interface SavedSession {
  readonly plan: Plan;
  /** Rises with every command that changes what is shown. */
  readonly revision: number;
  readonly prompts: boolean;
  readonly realDie: boolean;
  readonly seconds: number;
  /** For each seat, its player's place in the plan. The roll-off changes it. */
  readonly seating: readonly number[];
  /** By place in the plan: null for a bot. */
  readonly tallies: readonly (Tally | null)[];
  /** By place in the plan: the bot that plays on for a child who has left. */
  readonly standIns: readonly (BotPlayer | null)[];
  readonly outcomes: readonly Outcome[];
  readonly isFinished: boolean;

  readonly segment: number;
  readonly isBegun: boolean;
  readonly log: readonly LogEntry<BoardTypes>[];
  /** How many steps of the latest move have been shown. A move is saved before it is shown. */
  readonly shown: number;
  /** Those of this segment so far; the last is on the table. */
  readonly tasks: readonly SeatedTask[];
  readonly quiz: SavedQuiz | null;
  readonly pastQuizzes: readonly PastQuiz[];
  readonly botRng: readonly number[];
}

/** Children at one table, from the first tap to the result. It knows no clock and no screen. */
export interface Session extends SavedSession {
  readonly match: Match<BoardTypes>;
  readonly quiz: Quiz | null;
  /** The seat that has lifted the curtain on a shared screen. It is not saved, so a reload lets the curtain down. */
  readonly unveiled: Seat | null;
  /** How to call has been explained since the page was opened. */
  readonly isCallTaught: boolean;
  /** The events since a child last tapped. */
  readonly news: readonly Narration[];
  /** The sum that she has just worked out, which stays in view while the board acts it out. */
  readonly lastEquation: Equation | null;
}

export const segmentOf = (session: SavedSession): Segment => at(session.plan.segments, session.segment);

export const gameOf = (session: SavedSession): Game => boardOf(segmentOf(session));

export const seatsOf = (session: SavedSession): Seat[] => allSeats(session.seating.length);

/** A demo turns the table so that the first child sits in seat 0. */
export function placeAt(session: SavedSession, seat: Seat): number {
  const { seating, plan } = session;
  const firstChild = seating.findIndex((place) => isPerson(at(plan.players, place)));
  const turn = isDemo(segmentOf(session)) ? Math.max(0, firstChild) : 0;
  return at(seating, (seat + turn) % seating.length);
}

/** Whose seat it is, even while a bot stands in for her. */
export const ownerAt = (session: SavedSession, seat: Seat): Player => at(session.plan.players, placeAt(session, seat));

export const playerAt = (session: SavedSession, seat: Seat): Player =>
  session.standIns[placeAt(session, seat)] ?? ownerAt(session, seat);

export const tallyAt = (session: SavedSession, seat: Seat): Tally | null =>
  session.tallies[placeAt(session, seat)] ?? null;

export const peopleSeats = (session: SavedSession): Seat[] =>
  seatsOf(session).filter((seat) => isPerson(playerAt(session, seat)));

export const changeTally = (session: Session, seat: Seat, change: (tally: Tally) => Partial<Tally>): Session => ({
  ...session,
  tallies: session.tallies.map((tally, place) =>
    tally && place === placeAt(session, seat) ? { ...tally, ...change(tally) } : tally,
  ),
});

/** The position as far as it has been shown, which may be behind the match. */
export function shownState({ match, shown }: Session): BoardTypes['state'] {
  if (shown >= match.steps.length) return match.state;
  return shown === 0 ? match.before : at(match.steps, shown - 1).state;
}

export const shownView = (session: Session, viewer: Viewer = 'table'): unknown =>
  gameOf(session).rules.view(shownState(session), viewer);
