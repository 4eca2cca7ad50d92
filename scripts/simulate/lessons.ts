import { readdirSync, readFileSync } from 'node:fs';
import type { Lesson } from '../../src/course/lesson';
import { parseLesson } from '../../src/course/lesson-schema';
import { at, range, sum } from '../../src/core/lists';
import { seededRng } from '../../src/core/rng';
import { estimatesAt } from '../../src/learning/estimates';
import { bySkill } from '../../src/learning/skills';
import { lessonPlan } from '../../src/session/plan';
import { shownState } from '../../src/session/state';

import { newClock } from './clock';
import { keenWinsIn } from './duel';
import { modelLearner } from './learners';
import { child } from './players';
import { mean, percent, percentile, printTable, share, type Row } from './report';
import { playSession } from './table';

const FOLDER = new URL('../../lessons/', import.meta.url);
const LEARNER_STREAM = 100;

export function shippedLessons(): Lesson[] {
  const lessons = readdirSync(FOLDER).map((file) => {
    const reading = parseLesson(readFileSync(new URL(file, FOLDER), 'utf8'));
    if (!reading.ok) throw new Error(`lessons/${file} is not a lesson: ${JSON.stringify(reading.problems)}`);
    return reading.lesson;
  });
  return lessons.sort((a, b) => a.level - b.level || a.id.localeCompare(b.id));
}

const ownSkill = ({ skills }: Lesson) => at(skills, 0);

/** Two guests, who start at the lesson's level and are about as able as that. */
export function playLesson(lesson: Lesson, seed: number) {
  const rng = seededRng(seed, LEARNER_STREAM);
  const guest = child(estimatesAt(bySkill(() => lesson.level)));
  const learners = [0, 1].map(() => modelLearner({ ability: lesson.level }, rng));
  const steps = [...playSession(lessonPlan(lesson, [guest, guest], seed), learners, rng, newClock())];
  const end = at(steps, steps.length - 1).after;
  const tallies = end.tallies.filter((tally) => tally !== null);
  const endings = steps.filter(({ before, after }) => after.outcomes.length > before.outcomes.length);

  // From the opening of the first cauldron to the end of the match.
  const isScoring = ({ before: { match, shown } }: (typeof steps)[number]) =>
    match.steps.slice(0, shown + 1).some(({ event }) => event.type === 'opened');
  return {
    minutes: end.seconds / 60,
    prompts: tallies.map(({ asked }) => asked),
    onOwnSkill: Math.min(...tallies.map(({ skills }) => skills[ownSkill(lesson)] ?? 0)),
    firstAct: steps.find(({ phase }) => phase.kind === 'choice')?.after.seconds ?? Infinity,
    scoring: sum(steps.filter(isScoring).map(({ before, after }) => after.seconds - before.seconds)) / end.seconds,
    endsByRules: end.outcomes.map(({ byLimit }) => !byLimit),
    /** Of each match, the turns of whoever had fewer. */
    turns: endings.map(({ before }) => Math.floor((shownState(before).rounds.turnsPlayed + 1) / 2)),
  };
}

type Play = ReturnType<typeof playLesson>;

function teachingRow(lesson: Lesson, plays: readonly Play[]): Row {
  const minutes = plays.map((play) => play.minutes);
  const [median, long] = [percentile(minutes, 50), percentile(minutes, 95)];
  const practised = share(plays, ({ onOwnSkill }) => onOwnSkill >= 5);
  const prompts = percentile(
    plays.flatMap((play) => play.prompts),
    50,
  );
  return {
    cells: [lesson.id, lesson.level, ownSkill(lesson), prompts, median.toFixed(1), long.toFixed(1), percent(practised)],
    isMet: median <= 8 && long <= 10 && practised >= 0.95,
  };
}

function playRow(name: string, plays: readonly Play[], keen: number): Row {
  const byRules = share(
    plays.flatMap((play) => play.endsByRules),
    Boolean,
  );
  const firstAct = Math.max(...plays.map((play) => play.firstAct));
  const turns = plays.flatMap((play) => play.turns);
  const scored = plays.filter((play) => play.scoring > 0);
  const scoring = scored.length > 0 ? mean(scored.map((play) => play.scoring)) : 0;
  const hasFour = share(turns, (count) => count >= 4);
  return {
    cells: [
      name,
      percent(byRules),
      percent(keen),
      firstAct.toFixed(1),
      percentile(turns, 50),
      percent(hasFour),
      scoring > 0 ? percent(scoring) : '',
    ],
    isMet: byRules >= 0.9 && keen >= 0.6 && firstAct <= 15 && percentile(turns, 50) >= 4 && scoring < 0.4,
  };
}

export function printLessons(lessons: readonly Lesson[], runs: number): void {
  const played = lessons.map((lesson) => ({
    lesson,
    plays: range(1, runs).map((seed) => playLesson(lesson, seed)),
    keen: keenWinsIn(lesson, runs),
  }));
  printTable(
    `Lessons as teaching: ${runs} plays of each by two children. Prompts are a median.`,
    ['Lesson', 'Level', 'Own skill', 'Prompts a child', 'Median min', '95th min', 'Both asked it 5 times'],
    played.map(({ lesson, plays }) => teachingRow(lesson, plays)),
  );
  printTable(
    `Lessons as games: the same plays, and ${runs} matches of a keen bot against a random one.`,
    ['Lesson', 'Ends by the rules', 'Keen wins', 'First act, s', 'Turns each, median', 'Four or more', 'Scoring'],
    [
      ...played.map(({ lesson, plays, keen }) => playRow(lesson.id, plays, keen)),
      playRow(
        'all',
        played.flatMap(({ plays }) => plays),
        mean(played.map(({ keen }) => keen)),
      ),
    ],
  );
}
