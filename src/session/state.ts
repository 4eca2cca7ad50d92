import { at } from '../core/lists';
import { replay, startMatch, type LogEntry, type Match } from '../core/match';
import { seededRng } from '../core/rng';
import type { Outcome, Viewer } from '../core/rules';
import { allSeats, type Seat } from '../core/seats';
import { GAMES } from '../games/catalogue';
import type { BoardTypes, Game } from '../games/game';
import type { Result } from '../learning/attempt';
import type { Tap } from '../learning/ladder';
import type { Brief } from '../learning/prompt';
import type { Skill } from '../learning/skills';
import type { Pupil } from '../learning/tutor';
import { isRehearsal, type Part, type Plan } from './plan';
import { isPerson, type Player } from './players';

/** A player's arithmetic in this sitting. */
export interface Tally extends Pupil {
  readonly firstTry: number;
  readonly skills: Readonly<Partial<Record<Skill, number>>>;
}

/** The prompts that stand before the next event. They are rebuilt from the brief, and the taps are played again. */
export interface Quiz {
  readonly seat: Seat;
  readonly brief: Brief;
  readonly prompt: number;
  readonly taps: readonly Tap[];
}

/** All that is saved: from it a reload returns to the same die and the same open prompt. */
export interface Story {
  readonly plan: Plan;
  readonly prompts: boolean;
  readonly seconds: number;
  /** For each seat, its player's place in the plan. The roll-off changes it. */
  readonly seating: readonly number[];
  /** By place in the plan; null for a bot. */
  readonly tallies: readonly (Tally | null)[];
  readonly outcomes: readonly Outcome[];
  readonly isFinished: boolean;

  readonly part: number;
  readonly isBegun: boolean;
  readonly log: readonly LogEntry<BoardTypes>[];
  /** How many steps of the latest move have been shown. A move is saved before it is shown. */
  readonly shown: number;
  readonly quiz: Quiz | null;
  /** The bots' random stream. */
  readonly luck: readonly number[];
  /** The log's length at the latest recorded answer, and as far as answers are repeats after an undo. */
  readonly recordedAt: number;
  readonly repeatsUntil: number;
}

export interface Answer {
  readonly player: number;
  /** Counts the sitting's answers from 0. */
  readonly index: number;
  readonly result: Result;
}

/** Children at one table, from the first tap to the result. It knows no clock and no screen. */
export interface Sitting extends Story {
  readonly match: Match<BoardTypes>;
  /** The answer that the latest command completed, for the app to store. */
  readonly answer: Answer | null;
}

export const partOf = (story: Story): Part => at(story.plan.parts, story.part);

export const gameOf = (story: Story): Game => GAMES[partOf(story).board];

export const seatsOf = (story: Story): Seat[] => allSeats(story.seating.length);

/** A rehearsal turns the table so that the first child sits in seat 0. */
export function placeAt(story: Story, seat: Seat): number {
  const { seating, plan } = story;
  const firstChild = seating.findIndex((place) => isPerson(at(plan.players, place)));
  const turn = isRehearsal(partOf(story)) ? Math.max(0, firstChild) : 0;
  return at(seating, (seat + turn) % seating.length);
}

export const playerAt = (story: Story, seat: Seat): Player => at(story.plan.players, placeAt(story, seat));

export const tallyAt = (story: Story, seat: Seat): Tally | null => story.tallies[placeAt(story, seat)] ?? null;

export const peopleSeats = (story: Story): Seat[] => seatsOf(story).filter((seat) => isPerson(playerAt(story, seat)));

/** The position as far as it has been shown, which may be behind the match. */
export function shownState({ match, shown }: Sitting): BoardTypes['state'] {
  if (shown >= match.steps.length) return match.state;
  return shown === 0 ? match.before : at(match.steps, shown - 1).state;
}

export const shownView = (sitting: Sitting, viewer: Viewer = 'table'): unknown =>
  gameOf(sitting).rules.view(shownState(sitting), viewer);

/** Two streams for each part, counted from the last part so that a seed's match is the same with any openings. */
export const streamOf = (story: Pick<Story, 'plan' | 'part'>, use: 'dice' | 'bots'): number =>
  2 * (story.plan.parts.length - 1 - story.part) + (use === 'bots' ? 1 : 0);

/** Throws when the log is not a legal match. */
export function replayStory(story: Story): Sitting {
  const { options, position } = partOf(story);
  const game = gameOf(story);
  const rng = seededRng(story.plan.seed, streamOf(story, 'dice'));
  const fresh = game.rules.setup(story.seating.length, options, rng);
  const state = position === null || !game.positions ? fresh : game.positions.prepare(fresh, position, rng);
  return { ...story, answer: null, match: replay<BoardTypes>(game.rules, startMatch(state, rng), story.log) };
}
