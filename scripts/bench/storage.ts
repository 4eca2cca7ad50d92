import { at, range, sum } from '../../src/core/lists';
import { seededRng } from '../../src/core/rng';
import { needs, partners, sameLevel, sharedSlips } from '../../src/progress/reports/class-view';
import { memoryStorage, type KeyValue } from '../../src/storage/key-value';
import { openReporter } from '../../src/progress/report';
import { openProgress } from '../../src/storage/open-progress';
import { DAY, madeUpResult, playSchoolYear, TERM_START } from './school-year';

const CLASSES = [
  { name: '30 children, a week', children: 30, weeks: 1 },
  { name: '30 children, a year', children: 30, weeks: 36 },
  { name: '300 children, a year', children: 300, weeks: 36 },
];
const ROUNDS = 3;
const SESSIONS_SAVED = 20;
/** Two timings of the same work can differ by this much. */
const NOISE = 1.25;

const median = (numbers: readonly number[]) =>
  at(
    [...numbers].sort((a, b) => a - b),
    Math.floor(numbers.length / 2),
  );

/** Processor time, which other programs on the machine disturb less than they do the clock. */
function millisecondsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Returns what times a new session's answers. At each, play stores the visit and the attempt, and reads her levels. */
function openSaver(storage: KeyValue): (count: number) => number[] {
  const [store, rng] = [openProgress(storage), seededRng(2)];
  const child = at(store.children(), 0).id;
  const start = TERM_START + 400 * DAY;
  store.estimates(child);
  return (count) =>
    range(0, 24).map((index) => {
      const facts = { child, session: `new${count}`, at: start + count * DAY };
      const before = performance.now();
      store.saveVisit({ ...facts, seconds: 15 * index, game: 'caps-race', lesson: null, completed: false });
      store.addAttempt({ ...madeUpResult(rng), ...facts, index, at: facts.at + 15 * index });
      store.estimates(child);
      return performance.now() - before;
    });
}

/** From nothing in memory to all that the class view shows. */
function openReport(storage: KeyValue): void {
  const store = openProgress(storage);
  const reportOf = openReporter(store);
  const reports = store.children().map((child) => reportOf(child, 0));
  for (const advise of [needs, partners, sameLevel, sharedSlips]) advise(reports);
}

function measure() {
  const classes = CLASSES.map(({ name, children, weeks }) => {
    const store = openProgress(memoryStorage());
    playSchoolYear(store, children, weeks);
    const attempts = sum(store.children().map(({ id }) => store.history(id).attempts.length));
    return { name, attempts, storage: store.storage };
  });
  // The classes take turns, so that a slow spell of the machine falls on all of them alike.
  const reports = range(1, ROUNDS).map(() => classes.map(({ storage }) => millisecondsOf(() => openReport(storage))));
  const savers = classes.map(({ storage }) => openSaver(storage));
  const saves = range(1, SESSIONS_SAVED).map((count) => savers.map((save) => save(count)));
  return classes.map(({ name, attempts }, place) => ({
    name,
    attempts,
    save: median(saves.flatMap((round) => at(round, place))),
    report: median(reports.map((round) => at(round, place))),
  }));
}

/** Each class is set beside the one before it, which is smaller. */
export function storage() {
  const classes = measure();
  const pairs = classes.slice(1).map((large, index) => ({ large, small: at(classes, index) }));
  return [
    ...pairs.map(({ large, small }) => ({
      figure: `Saving one answer, ${large.name}`,
      measured: `${large.save.toFixed(2)} ms`,
      baseline: `${small.save.toFixed(2)} ms (${small.name})`,
      target: 'does not grow',
      isMet: large.save <= small.save * NOISE,
    })),
    ...pairs.map(({ large, small }) => ({
      figure: `Class report, ${large.name}`,
      measured: `${Math.round(large.report)} ms for ${large.attempts} answers`,
      baseline: `${Math.round(small.report)} ms for ${small.attempts}`,
      target: 'no faster than the data',
      isMet: large.report / large.attempts <= (small.report / small.attempts) * NOISE,
    })),
  ];
}
