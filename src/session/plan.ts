import type { Lesson } from '../course/lesson';
import { GAMES } from '../games/catalogue';
import type { Rehearsal } from '../games/game';
import { DEFAULT_OPTIONS, type BoardId, type GameId, type GameOptions } from '../games/options';
import type { Player } from './players';

export const PURPOSES = ['tutorial', 'example', 'roll-off', 'match'] as const;

/** One match of a sitting. */
export interface Part {
  readonly purpose: (typeof PURPOSES)[number];
  readonly board: BoardId;
  readonly options: GameOptions;
  /** A prepared position, or null for the usual start. */
  readonly position: unknown;
  /** A rehearsal's known dice; null when chance decides. */
  readonly dice: readonly number[] | null;
}

/** All that is settled before the first roll. */
export interface Plan {
  readonly game: GameId;
  readonly lesson: Lesson | null;
  readonly players: readonly Player[];
  readonly seed: number;
  readonly minutes: number | null;
  readonly parts: readonly Part[];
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
  const options = rollOff ? { ...request.options, first: 0 } : request.options;
  const parts = [
    ...(request.tutorial ? [rehearsalPart('tutorial', game, DEFAULT_OPTIONS, GAMES[game].tutorial)] : []),
    ...(rollOff ? [ROLL_OFF] : []),
    matchPart(game, options, null),
  ];
  return { game, lesson: null, players, seed, minutes, parts };
}

export function lessonPlan(lesson: Lesson, players: readonly Player[], seed: number): Plan {
  const { game, rules, scoring, openHands, rounds, minutes, example } = lesson;
  const options: GameOptions = { rules, scoring, openHands, rounds, first: 0 };
  const positions = lesson.positions.length > 0 ? lesson.positions : [null];
  const parts = [
    ...(example ? [rehearsalPart('example', game, options, example)] : []),
    ...(lesson.rollOff ? [ROLL_OFF] : []),
    ...positions.map((position) => matchPart(game, options, position)),
  ];
  return { game, lesson, players, seed, minutes, parts };
}

/** The same matches without their openings, and the first turn passed on. `players` are in the order of their seats. */
export function rematchPlan(plan: Plan, players: readonly Player[], seed: number): Plan {
  const passOn = (part: Part): Part =>
    part.position === null
      ? { ...part, options: { ...part.options, first: (part.options.first + 1) % players.length } }
      : part;
  return { ...plan, players, seed, parts: plan.parts.filter(({ purpose }) => purpose === 'match').map(passOn) };
}

export const isRehearsal = (part: Part): boolean => part.dice !== null;

const ROLL_OFF: Part = { purpose: 'roll-off', board: 'roll-off', options: DEFAULT_OPTIONS, position: null, dice: null };

const matchPart = (board: GameId, options: GameOptions, position: unknown): Part => ({
  purpose: 'match',
  board,
  options,
  position,
  dice: null,
});

const rehearsalPart = (purpose: Part['purpose'], board: GameId, options: GameOptions, rehearsal: Rehearsal): Part => ({
  purpose,
  board,
  options: { ...options, openHands: true, rounds: null },
  position: rehearsal.position,
  dice: rehearsal.dice,
});
