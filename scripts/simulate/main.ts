import { parseArgs } from 'node:util';
import { printLessons, shippedLessons } from './lessons';
import { printLevels, printSlips } from './tutoring';

const TABLES = ['levels', 'slips', 'lessons'];
const USAGE = `Usage: npm run simulate -- [--only ${TABLES.join('|')}] [--lesson ID] [--runs N]`;

function simulate(): void {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { only: text, lesson: text, runs: text } });
  const runs = Number(values.runs ?? 500);
  const only = values.lesson === undefined ? values.only : 'lessons';
  const lessons = shippedLessons().filter(({ id }) => id === (values.lesson ?? id));
  if (!Number.isInteger(runs) || runs < 1)
    throw new Error(`--runs must be a whole number from 1, not "${values.runs}".`);
  if (only !== undefined && !TABLES.includes(only)) throw new Error(`There is no table "${only}".`);
  if (lessons.length === 0) throw new Error(`There is no lesson "${values.lesson}" in lessons/.`);

  if (!only || only === 'levels') printLevels(runs);
  if (!only || only === 'slips') printSlips(runs);
  if (!only || only === 'lessons') printLessons(lessons, runs);
}

try {
  simulate();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 2;
}
