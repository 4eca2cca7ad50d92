import { BOT_AVATARS, TEAM_AVATARS } from '../art/avatar-ids';
import { at } from '../core/lists';
import { seededRng } from '../core/rng';
import type { Lesson } from '../course/lesson';
import { DEFAULT_OPTIONS, type GameId, type RuleSet } from '../games/options';
import { estimatesAt, overallLevel } from '../learning/estimates';
import type { Child } from '../learning/progress';
import { bySkill, type Level } from '../learning/skills';
import type { ProgressStore } from '../progress/store';
import { lessonPlan } from '../session/lesson-plan';
import { activityPlan, freePlayPlan, type ActivityPlay, type Plan } from '../session/plan';
import { levelOf, type Person, type Player } from '../session/players';
import { givenName } from '../session/seating';
import { callingOrder } from './teams';

export type Subject =
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | { readonly kind: 'game'; readonly game: GameId; readonly rules: RuleSet }
  | ({ readonly kind: 'tasks' } & ActivityPlay);

export interface Gathering {
  readonly subject: Subject;
  /** A team with nobody in it calls nobody, and its answers are not recorded. */
  readonly teams: readonly (readonly Child[])[];
  /** Null asks each child at her own. */
  readonly level: Level | null;
  /** How long the group may work at the screen. */
  readonly minutes: number;
  readonly isForAll?: boolean;
}

const USUAL_LEVEL = 3;
/** Where nobody is called, a row of tasks goes on for longer than any group would. */
const ENDLESS = 50;
const LESSON_TASKS = 6;

function teamPlayer(store: ProgressStore, children: readonly Child[], team: number, level: Level | null): Person {
  const lineUp = children.map(({ id, name, avatar, pinnedLevel }) => ({
    id,
    avatar,
    name: givenName(name),
    estimates: store.estimates(id),
    pinned: level ?? pinnedLevel,
  }));
  const { estimates, pinned } = lineUp[0] ?? {
    estimates: estimatesAt(bySkill(() => level ?? USUAL_LEVEL)),
    pinned: level,
  };
  return {
    kind: 'team',
    avatar: at(TEAM_AVATARS, team),
    name: '',
    children: children.map(({ id }) => id),
    lineUp,
    estimates,
    pinned,
  };
}

const ROBOT: Player = { kind: 'bot', avatar: at(BOT_AVATARS, 0), style: 'gentle' };

/** A review is one child's own, and a task takes longer when she has to walk up to it. */
const forRoom = ({ activity, ...lesson }: Lesson): Lesson => ({
  ...lesson,
  ...(activity && { activity: { ...activity, tasks: Math.min(activity.tasks ?? Infinity, LESSON_TASKS) } }),
  review: 0,
  openHands: true,
});

/** A room keeps no secrets, so hands are open. */
function planFor(subject: Subject, teams: readonly Person[], seed: number): Plan {
  const players = teams.length > 1 ? teams : [...teams, ROBOT];
  if (subject.kind === 'lesson') return lessonPlan(forRoom(subject.lesson), players, seed);
  if (subject.kind === 'tasks') {
    const tasks = subject.numbers ? 1 : at(teams, 0).children.length || ENDLESS;
    return activityPlan({ ...subject, tasks }, teams, seed);
  }
  const options = { ...DEFAULT_OPTIONS, rules: subject.rules, openHands: true };
  return freePlayPlan({ game: subject.game, options, minutes: null, rollOff: false, tutorial: false }, players, seed);
}

export function roomPlan(
  store: ProgressStore,
  { subject, teams, level, minutes, isForAll }: Gathering,
  seed: number,
): Plan {
  const rng = seededRng(seed);
  const players = teams.map((children, team) => teamPlayer(store, callingOrder(store, children, rng), team, level));
  const plan = planFor(subject, players, seed);
  // A first board is sized for the lowest level that will play on it, and not only for those who go first.
  const [lowest] = players.flatMap(({ lineUp = [] }) => lineUp.map(levelOf)).sort();
  const segments = plan.segments.map((segment) =>
    lowest && segment.purpose === 'match' && segment.position === null
      ? { ...segment, options: { ...segment.options, level: lowest } }
      : segment,
  );
  return { ...plan, segments, room: { minutes, ...(isForAll && { isForAll }) } };
}

export const isOneProblem = ({ lesson, segments }: Plan): boolean =>
  lesson === null && segments.some(({ tasks }) => tasks?.numbers);

/** The middle one of their levels. */
export const levelOfGroup = (store: ProgressStore, children: readonly Child[]): Level =>
  children.map(({ id, pinnedLevel }) => pinnedLevel ?? overallLevel(store.estimates(id))).sort()[
    Math.floor((children.length - 1) / 2)
  ] ?? USUAL_LEVEL;
