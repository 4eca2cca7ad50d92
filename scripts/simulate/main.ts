import { parseArgs } from 'node:util';
import { loadActivities } from '../../src/activities/registry';
import type { Lesson } from '../../src/course/lesson';
import { printChecks } from './checks';
import { printLessons, shippedLessons } from './lessons';
import { printLevels, printSlips } from './tutoring';
import { printTappers, printYears } from './year-report';

/** The tutor was tuned on seeds below this one. */
const UNSEEN_SEED = 7001;

interface Table {
  readonly runs: number;
  print(lessons: readonly Lesson[], runs: number, firstSeed: number): void;
}

const TABLES: Readonly<Record<string, Table>> = {
  year: { runs: 15, print: printYears },
  tapper: { runs: 100, print: printTappers },
  check: { runs: 1000, print: (_, runs, seed) => printChecks(runs, seed) },
  levels: { runs: 50, print: (_, runs) => printLevels(runs) },
  slips: { runs: 200, print: (_, runs) => printSlips(runs) },
  lessons: { runs: 60, print: printLessons },
};

const USAGE = `Usage: npm run simulate -- [--only ${Object.keys(TABLES).join('|')}] [--lesson ID] [--runs N] [--seed N]`;

function wholeNumber(name: string, text: string | undefined): number | undefined {
  if (text !== undefined && !/^[1-9]\d*$/.test(text))
    throw new Error(`--${name} must be a whole number from 1, not "${text}".`);
  return text === undefined ? undefined : Number(text);
}

function readOptions() {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { only: text, lesson: text, runs: text, seed: text } });
  const only = values.lesson === undefined ? values.only : 'lessons';
  const tables = Object.entries(TABLES).flatMap(([name, table]) => (name === (only ?? name) ? table : []));
  const lessons = shippedLessons().filter(({ id }) => id === (values.lesson ?? id));
  if (tables.length === 0) throw new Error(`There is no table "${only}".`);
  if (lessons.length === 0) throw new Error(`There is no lesson "${values.lesson}" in lessons/.`);
  return { tables, lessons, runs: wholeNumber('runs', values.runs), seed: wholeNumber('seed', values.seed) };
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exit(2);
}
await loadActivities();
for (const table of options.tables)
  table.print(options.lessons, options.runs ?? table.runs, options.seed ?? UNSEEN_SEED);
