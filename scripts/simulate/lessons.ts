import { readdirSync, readFileSync } from 'node:fs';
import type { Lesson } from '../../src/course/lesson';
import { parseLesson } from '../../src/course/lesson-schema';
import { at, range, sum } from '../../src/core/lists';
import { seededRng } from '../../src/core/rng';
import { inCourseOrder } from '../../src/course/next-lesson';
import { estimatesAt, observeAll } from '../../src/learning/estimates';
import { bySkill, skillsAt, type Level } from '../../src/learning/skills';
import type { Player } from '../../src/session/players';
import { lessonPlan } from '../../src/session/lesson-plan';
import { shownState } from '../../src/session/state';

import { newClock } from './clock';
import { keenWinsIn } from './duel';
import { modelLearner } from './learners';
import { ALL_FORMS, BOT, child } from './players';
import { percent, percentile, printTable, share, type Row } from './report';
import { playSession } from './table';

const FOLDER = new URL('../../lessons/', import.meta.url);
const LEARNER_STREAM = 100;

export function shippedLessons(): Lesson[] {
  const lessons = readdirSync(FOLDER).map((file) => {
    const reading = parseLesson(readFileSync(new URL(file, FOLDER), 'utf8'));
    if (!reading.ok) throw new Error(`lessons/${file} is not a lesson: ${JSON.stringify(reading.problems)}`);
    return reading.lesson;
  });
  return inCourseOrder(lessons);
}

const A_WEEK = 7 * 86_400;

/** She is at the lesson's level, and met each of its skills a week ago, so there is something to review. */
function pupilAt(level: Level): Player {
  const met = {
    kind: '',
    level,
    numbers: [],
    outcome: 'first-try',
    expected: 0,
    given: [],
    slips: [],
    chances: [],
  } as const;
  const fresh = estimatesAt(bySkill(() => level));
  const past = observeAll(
    fresh,
    skillsAt(level).map((skill) => ({ ...met, skill, at: 0 })),
  );
  return child(bySkill((skill) => ({ ...past[skill], rating: fresh[skill].rating })));
}

/** One child against a robot, or two together. Each is about as able as the lesson's level. */
export function playLesson(lesson: Lesson, seed: number, children = 1) {
  const rng = seededRng(seed, LEARNER_STREAM);
  const players = [pupilAt(lesson.level), children > 1 ? pupilAt(lesson.level) : BOT];
  const learners = players.map(() => modelLearner({ ability: lesson.level }, rng));
  const plan = { ...lessonPlan(lesson, players, seed), at: A_WEEK, forms: ALL_FORMS };
  const steps = [...playSession(plan, learners, rng, newClock())];
  const end = at(steps, steps.length - 1).after;
  const tallies = end.tallies.filter((tally) => tally !== null);
  const endings = steps.filter(({ before, after }) => after.outcomes.length > before.outcomes.length);

  return {
    minutes: end.seconds / 60,
    prompts: Math.min(...tallies.map(({ asked }) => asked)),
    results: steps.flatMap(({ events }) => events).flatMap((event) => (event.type === 'answered' ? event.result : [])),
    endsByRules: end.outcomes.length > 0 && end.outcomes.every(({ byLimit }) => !byLimit),
    /** The turns of whoever had fewer. */
    turns: sum(endings.map(({ before }) => Math.floor((shownState(before).rounds.turnsPlayed + 1) / 2))),
  };
}

function lessonRow(lesson: Lesson, seeds: readonly number[]): Row {
  const plays = seeds.map((seed) => playLesson(lesson, seed));
  const minutes = plays.map((play) => play.minutes);
  const [median, long] = [percentile(minutes, 50), percentile(minutes, 95)];
  const paired = percentile(
    seeds.map((seed) => playLesson(lesson, seed, 2).minutes),
    50,
  );
  const medianOf = (figure: 'prompts' | 'turns') =>
    percentile(
      plays.map((play) => play[figure]),
      50,
    );
  const byRules = share(plays, ({ endsByRules }) => endsByRules);
  const times = [median, long, paired].map((figure) => figure.toFixed(1));
  return {
    cells: [
      lesson.id,
      medianOf('prompts'),
      ...times,
      medianOf('turns'),
      percent(byRules),
      percent(keenWinsIn(lesson, seeds.length)),
    ],
    isMet: median >= 7 && median <= 10 && medianOf('prompts') >= 15 && byRules >= 0.9,
  };
}

export function printLessons(lessons: readonly Lesson[], runs: number, firstSeed: number): void {
  printTable(
    `Lessons: ${runs} plays of each against a robot, and as many by two children, seeds from ${firstSeed}.`,
    ['Lesson', 'Prompts', 'Minutes', '95th', 'Two children', 'Turns', 'Ends by the rules', 'Keen wins'],
    lessons.map((lesson) => lessonRow(lesson, range(firstSeed, firstSeed + runs - 1))),
  );
}
