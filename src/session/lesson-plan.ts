import { at, range } from '../core/lists';
import { resumeRng } from '../core/rng';
import { dieSides, rollDie } from '../core/rules';
import type { Lesson } from '../course/lesson';
import type { GameOptions } from '../games/options';
import {
  activitySegment,
  boardOf,
  demoSegment,
  lowestLevel,
  matchSegment,
  openingMatch,
  passedOn,
  ROLL_OFF,
  taskSegment,
  type Plan,
} from './plan';
import { isPerson, type Player } from './players';

/** A review, an activity, and then a game. `first` is who starts that, unless a roll-off or a prepared position settles it. */
export function lessonPlan(lesson: Lesson, players: readonly Player[], seed: number, first = 0): Plan {
  const { review, activity, activityOnly } = lesson;
  const practice = activity && activitySegment({ ...activity, activity: activity.id });

  const tasks = [
    ...(review ? [taskSegment('review', { forms: [], count: review })] : []),
    ...(practice ? [practice] : []),
  ];
  const game = gamePlan(lesson, players, seed, first);
  if (!activity || !activityOnly) return { ...game, segments: [...tasks, ...game.segments] };
  return { ...game, game: activity.id, players: players.filter(isPerson), segments: tasks };
}

const SPARE_MATCHES = 2;

function gamePlan(lesson: Lesson, players: readonly Player[], seed: number, first: number): Plan {
  const { game, rules, scoring, openHands, rounds, minutes, example, rollOff } = lesson;
  // Prepared positions fit the board of the lesson's own level.
  const options: GameOptions = { rules, scoring, openHands, rounds, first: 0, level: lesson.level };
  const unprepared = { ...options, first: rollOff ? 0 : first, level: lowestLevel(players) };
  const matches = (lesson.positions.length > 0 ? lesson.positions : [null]).map((position) =>
    matchSegment(game, position === null ? unprepared : options, position),
  );
  const spares = range(1, lesson.leastPrompts ? SPARE_MATCHES : 0).map((count) => ({
    ...passedOn(at(matches, (count - 1) % matches.length), count, players.length),
    isSpare: true,
  }));
  const real = {
    game,
    lesson,
    players,
    seed,
    minutes,
    segments: [...(rollOff ? [ROLL_OFF] : []), ...matches, ...spares],
  };
  if (!example) return real;
  const dice = example.dice[0] === firstRoll(real) ? (example.otherDice ?? example.dice) : example.dice;
  const demo = demoSegment('example', game, options, { ...example, dice });
  return { ...real, segments: [demo, ...real.segments] };
}

function firstRoll(plan: Plan): number {
  const { state, dice } = openingMatch(plan, 0);
  return rollDie({ type: 'roll' }, resumeRng(dice), dieSides(boardOf(at(plan.segments, 0)).rules, state));
}
