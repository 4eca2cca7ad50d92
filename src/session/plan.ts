import { activityTraits, type ActivityId } from '../activities/menu';
import { USUAL_TASKS, type Lesson } from '../course/lesson';
import { at } from '../core/lists';
import { startMatch, type Match } from '../core/match';
import { seededRng, type Rng } from '../core/rng';
import { BOARDS, GAMES } from '../games/catalogue';
import type { BoardTypes, Demo, Game } from '../games/game';
import { DEFAULT_OPTIONS, type BoardId, type GameId, type GameOptions } from '../games/options';
import { NO_BOARD } from './no-board';
import { levelOf, isPerson, type Player } from './players';

export const PURPOSES = ['review', 'activity', 'check', 'tutorial', 'example', 'roll-off', 'match'] as const;

/** What a session is of. */
export type PlayId = GameId | ActivityId | 'check';

export interface TaskRow {
  /** Empty where the tutor chooses among all. */
  readonly forms: readonly string[];
  /** For a child who plays alone. */
  readonly count: number;
  /** An adult's own, in place of fresh ones. */
  readonly numbers?: readonly number[];
}

/** One match of a session, or one row of tasks. */
export interface Segment {
  readonly purpose: (typeof PURPOSES)[number];
  readonly board: BoardId | null;
  readonly tasks?: TaskRow;
  readonly options: GameOptions;
  /** A prepared position, or null for the usual start. */
  readonly position: unknown;
  /** A demo's known dice; null when chance decides. */
  readonly dice: readonly number[] | null;
  /** Played only if a child has not yet had the lesson's `leastPrompts`. */
  readonly isSpare?: boolean;
}

/** All that is settled before the first roll. */
export interface Plan {
  readonly game: PlayId;
  readonly lesson: Lesson | null;
  readonly players: readonly Player[];
  readonly seed: number;
  readonly minutes: number | null;
  readonly segments: readonly Segment[];
  /** A whole group is at this screen, for so many minutes at a stretch. */
  readonly room?: {
    readonly minutes: number;
    /** Every child answers each question, on a tablet. */
    readonly isForAll?: boolean;
  };
  /** When it began, in seconds since 1970, which says what is due for review. */
  readonly at?: number;
  /** The forms that are at hand besides its own, for a review or in place of one that is too hard. */
  readonly forms?: readonly string[];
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

export interface ActivityPlay {
  readonly activity: ActivityId | 'check';
  readonly forms?: readonly string[];
  readonly tasks?: number;
  readonly numbers?: readonly number[];
  readonly minutes?: number | null;
}

export function activitySegment({ activity, forms = [], tasks, numbers }: ActivityPlay): Segment {
  if (activity === 'check') return taskSegment('check', { forms: [], count: 0 });
  const all = activityTraits(activity).forms.map(({ kind }) => kind);
  const count = tasks ?? (numbers ? 1 : USUAL_TASKS);
  return taskSegment('activity', { forms: forms.length > 0 ? forms : all, count, ...(numbers && { numbers }) });
}

/** A bot has nothing to do in an activity, so it is given no seat. */
export const activityPlan = (request: ActivityPlay, players: readonly Player[], seed: number): Plan => ({
  game: request.activity,
  lesson: null,
  players: players.filter(isPerson),
  seed,
  minutes: request.minutes ?? null,
  segments: [activitySegment(request)],
});

/** Two streams for each segment, counted from the last so that a seed's match is the same with any openings. */
export const rngFor = (plan: Plan, segment: number, use: 'dice' | 'bots'): Rng =>
  seededRng(plan.seed, 2 * (plan.segments.length - 1 - segment) + (use === 'bots' ? 1 : 0));

/** A segment's match before its first move. */
export function openingMatch(plan: Plan, segment: number): Match<BoardTypes> {
  const { options, position } = at(plan.segments, segment);
  const { rules, positions } = boardOf(at(plan.segments, segment));
  const rng = rngFor(plan, segment, 'dice');
  const fresh = rules.setup(plan.players.length, options, rng);
  return startMatch(position === null || !positions ? fresh : positions.prepare(fresh, position, rng), rng);
}

export const passedOn = (segment: Segment, turns: number, seats: number): Segment =>
  segment.position === null
    ? { ...segment, options: { ...segment.options, first: (segment.options.first + turns) % seats } }
    : segment;

/** The same activity and matches without their openings, and the first turn passed on. `players` are in the order of their seats. */
export function rematchPlan(plan: Plan, players: readonly Player[], seed: number): Plan {
  const matches = plan.segments.filter(({ purpose }) => ['activity', 'check', 'match'].includes(purpose));
  return { ...plan, players, seed, segments: matches.map((match) => passedOn(match, 1, players.length)) };
}

export const boardOf = ({ board }: Segment): Game => (board === null ? NO_BOARD : BOARDS[board]);

export const isDemo = (segment: Segment): boolean => segment.dice !== null;

export const lowestLevel = (players: readonly Player[]) => players.filter(isPerson).map(levelOf).sort()[0];

export const ROLL_OFF: Segment = {
  purpose: 'roll-off',
  board: 'roll-off',
  options: DEFAULT_OPTIONS,
  position: null,
  dice: null,
};

export const taskSegment = (purpose: Segment['purpose'], tasks: TaskRow): Segment => ({
  ...ROLL_OFF,
  purpose,
  board: null,
  tasks,
});

export const matchSegment = (board: GameId, options: GameOptions, position: unknown): Segment => ({
  purpose: 'match',
  board,
  options,
  position,
  dice: null,
});

export const demoSegment = (purpose: Segment['purpose'], board: GameId, options: GameOptions, demo: Demo): Segment => ({
  purpose,
  board,
  options: { ...options, openHands: true, rounds: null },
  position: demo.position,
  dice: demo.dice,
});
