// What a child hears in simulated lessons.
import { at, range } from '../../src/core/lists';
import { seededRng } from '../../src/core/rng';
import type { Lesson } from '../../src/course/lesson';
import { nextLesson } from '../../src/course/next-lesson';
import { announce } from '../../src/app/play/announcer';
import type { Sound } from '../../src/audio/contract';
import type { Heard } from '../../src/audio/recording/order';
import { estimatesAt, overallLevel, startingEstimates } from '../../src/learning/estimates';
import { message, type Message } from '../../src/learning/message';
import { bySkill } from '../../src/learning/skills';
import { lessonPlan } from '../../src/session/lesson-plan';
import type { View } from '../../src/session/view';
import { viewFor } from '../../src/session/view-for';
import { newClock } from '../simulate/clock';
import { modelLearner } from '../simulate/learners';
import { BOT, child } from '../simulate/players';
import { playSession } from '../simulate/table';

const LEARNER_STREAM = 100;

/** The lesson that the home screen offers first to a child of this age. */
export const firstLesson = (lessons: readonly Lesson[], age: number): Lesson =>
  nextLesson(lessons, { level: overallLevel(startingEstimates(age)), completed: [], assigned: null }) ?? at(lessons, 0);

/** A child, about as able as the lesson, plays a robot. The play screen's own announcer decides what is said. */
function linesOfPlay(lesson: Lesson, seed: number): Message[] {
  const said: Message[] = [];
  const ignore = () => undefined;
  const sound: Sound = {
    say: (line) => Promise.resolve(void said.push(line)),
    count: (number) => said.push(message('sound:say.number', { number })),
    prepare: ignore,
    hush: ignore,
    cue: ignore,
  };
  const rng = seededRng(seed, LEARNER_STREAM);
  const plan = lessonPlan(lesson, [child(estimatesAt(bySkill(() => lesson.level))), BOT], seed);
  const steps = [...playSession(plan, [modelLearner({ ability: lesson.level }, rng)], rng, newClock())];
  let shown: View | null = null;
  for (const state of [at(steps, 0).before, ...steps.map(({ after }) => after)]) {
    const view = viewFor(state, 'shared-screen');
    void announce(sound, view, shown);
    shown = view;
  }
  const [why, count] = [shown?.result?.why, shown?.players[0]?.person?.answered ?? 0];
  const cheer = [
    message('play:say.lessonDone'),
    ...(why ? [why] : []),
    message('play:say.counted', { who: { seat: 0 }, count }),
  ];
  return [message('app:say.home'), ...said, ...cheer];
}

/** Most heard first. */
export function heardIn(lessons: readonly Lesson[], firstSeed: number, plays: number): Heard {
  const times = new Map<string, number>();
  for (const lesson of lessons)
    for (const seed of range(firstSeed, firstSeed + plays - 1))
      for (const line of linesOfPlay(lesson, seed).map((one) => JSON.stringify(one)))
        times.set(line, (times.get(line) ?? 0) + 1);
  return [...times].sort((a, b) => b[1] - a[1]).map(([line, count]) => [count, JSON.parse(line) as Message]);
}
