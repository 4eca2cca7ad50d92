import { readdirSync, readFileSync } from 'node:fs';
import type { Lesson } from '../../src/course/lesson';
import { parseLesson } from '../../src/course/lesson-schema';
import { at, range } from '../../src/core/lists';
import { seededRng } from '../../src/core/rng';
import { estimatesAt } from '../../src/learning/estimates';
import { bySkill } from '../../src/learning/skills';
import { lessonPlan } from '../../src/session/plan';
import { segmentOf, type Session } from '../../src/session/state';
import { newClock } from './clock';
import { modelLearner } from './learners';
import { child } from './players';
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
  return lessons.sort((a, b) => a.level - b.level || a.id.localeCompare(b.id));
}

const ownSkill = ({ skills }: Lesson) => at(skills, 0);

/** Two guests, who start at the lesson's level and are about as able as that. */
export function playLesson(lesson: Lesson, seed: number) {
  const rng = seededRng(seed, LEARNER_STREAM);
  const guest = child(estimatesAt(bySkill(() => lesson.level)));
  const learners = [0, 1].map(() => modelLearner({ ability: lesson.level }, rng));
  let turns = 0;
  let end: Session | undefined;
  for (const { before, phase, after } of playSession(
    lessonPlan(lesson, [guest, guest], seed),
    learners,
    rng,
    newClock(),
  )) {
    const endsTurn = phase.kind === 'event' && ['turn', 'over'].includes(phase.event.type);
    if (endsTurn && segmentOf(before).purpose === 'match') turns += 1;
    end = after;
  }
  const tallies = end?.tallies.filter((tally) => tally !== null) ?? [];
  return {
    turns,
    minutes: (end?.seconds ?? 0) / 60,
    prompts: tallies.map(({ asked }) => asked),
    onOwnSkill: Math.min(...tallies.map(({ skills }) => skills[ownSkill(lesson)] ?? 0)),
  };
}

function lessonRow(lesson: Lesson, runs: number): Row {
  const plays = range(1, runs).map((seed) => playLesson(lesson, seed));
  const minutes = plays.map((play) => play.minutes);
  const [median, long] = [percentile(minutes, 50), percentile(minutes, 95)];
  const practised = share(plays, ({ onOwnSkill }) => onOwnSkill >= 5);
  const turns = percentile(
    plays.map((play) => play.turns),
    50,
  );
  const prompts = percentile(
    plays.flatMap((play) => play.prompts),
    50,
  );
  return {
    cells: [
      lesson.id,
      lesson.level,
      ownSkill(lesson),
      turns,
      prompts,
      median.toFixed(1),
      long.toFixed(1),
      percent(practised),
    ],
    isMet: median <= 8 && long <= 10 && practised >= 0.95,
  };
}

export function printLessons(lessons: readonly Lesson[], runs: number): void {
  printTable(
    `Lessons: ${runs} plays of each by two children. Turns and prompts are medians.`,
    ['Lesson', 'Level', 'Own skill', 'Turns', 'Prompts a child', 'Median min', '95th min', 'Both asked it 5 times'],
    lessons.map((lesson) => lessonRow(lesson, runs)),
  );
}
