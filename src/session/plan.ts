import type { Lesson } from '../course/lesson';
import { GAMES } from '../games/catalogue';
import type { Demo } from '../games/game';
import { DEFAULT_OPTIONS, type BoardId, type GameId, type GameOptions } from '../games/options';
import { levelOf, isPerson, type Player } from './players';

export const PURPOSES = ['tutorial', 'example', 'roll-off', 'match'] as const;

/** One match of a session. */
export interface Segment {
  readonly purpose: (typeof PURPOSES)[number];
  readonly board: BoardId;
  readonly options: GameOptions;
  /** A prepared position, or null for the usual start. */
  readonly position: unknown;
  /** A demo's known dice; null when chance decides. */
  readonly dice: readonly number[] | null;
}

/** All that is settled before the first roll. */
export interface Plan {
  readonly game: GameId;
  readonly lesson: Lesson | null;
  readonly players: readonly Player[];
  readonly seed: number;
  readonly minutes: number | null;
  readonly segments: readonly Segment[];
}

export interface FreePlay {
  readonly game: GameId;
  readonly options: GameOptions;
  readonly minutes: number | null;
  readonly rollOff: boolean;
  readonly tutorial: boolean;
}

export function freePlayPlan(request: FreePlay, players: readonly Player[], seed: number): Plan {
  const { game, minutes, rollOff } = request;
  const options = { ...request.options, ...(rollOff && { first: 0 }), level: lowestLevel(players) };
  const practice = options.rules === 'mini' ? { ...options, first: 0 } : DEFAULT_OPTIONS;
  const segments = [
    ...(request.tutorial ? [demoSegment('tutorial', game, practice, GAMES[game].tutorial(practice))] : []),
    ...(rollOff ? [ROLL_OFF] : []),
    matchSegment(game, options, null),
  ];
  return { game, lesson: null, players, seed, minutes, segments };
}

export function lessonPlan(lesson: Lesson, players: readonly Player[], seed: number): Plan {
  const { game, rules, scoring, openHands, rounds, minutes, example } = lesson;
  // Prepared positions fit the board of the lesson's own level.
  const options: GameOptions = { rules, scoring, openHands, rounds, first: 0, level: lesson.level };
  const unprepared = { ...options, level: lowestLevel(players) };
  const positions = lesson.positions.length > 0 ? lesson.positions : [null];
  const segments = [
    ...(example ? [demoSegment('example', game, options, example)] : []),
    ...(lesson.rollOff ? [ROLL_OFF] : []),
    ...positions.map((position) => matchSegment(game, position === null ? unprepared : options, position)),
  ];
  return { game, lesson, players, seed, minutes, segments };
}

/** The same matches without their openings, and the first turn passed on. `players` are in the order of their seats. */
export function rematchPlan(plan: Plan, players: readonly Player[], seed: number): Plan {
  const passOn = (segment: Segment): Segment =>
    segment.position === null
      ? { ...segment, options: { ...segment.options, first: (segment.options.first + 1) % players.length } }
      : segment;
  return { ...plan, players, seed, segments: plan.segments.filter(({ purpose }) => purpose === 'match').map(passOn) };
}

export const isDemo = (segment: Segment): boolean => segment.dice !== null;

const lowestLevel = (players: readonly Player[]) => players.filter(isPerson).map(levelOf).sort()[0];

const ROLL_OFF: Segment = {
  purpose: 'roll-off',
  board: 'roll-off',
  options: DEFAULT_OPTIONS,
  position: null,
  dice: null,
};

const matchSegment = (board: GameId, options: GameOptions, position: unknown): Segment => ({
  purpose: 'match',
  board,
  options,
  position,
  dice: null,
});

const demoSegment = (purpose: Segment['purpose'], board: GameId, options: GameOptions, demo: Demo): Segment => ({
  purpose,
  board,
  options: { ...options, openHands: true, rounds: null },
  position: demo.position,
  dice: demo.dice,
});
