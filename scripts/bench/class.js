import { range } from '../../src/core/lists.ts';
import { seededRng } from '../../src/core/rng.ts';
import { backupOf } from '../../src/progress/backup.ts';
import { inBatches } from '../../src/server/database.ts';
import { refreshSummaries } from '../../src/server/summaries.ts';
import { write } from '../../src/server/writes.ts';
import { memoryStorage } from '../../src/storage/key-value.ts';
import { openProgress } from '../../src/storage/open-progress.ts';
import { startPostgres } from '../postgres.js';
import { playSchool, CLASSES } from './class-load.js';
import { bareSchool, realSchool } from './class-schools.js';
import { median, ms, percentile, times } from './figures.js';
import { DAY, madeUpResult, playSchoolYear, TERM_START } from './school-year.ts';

/** Ten years' median may be this much above one week's, as two runs of one case are. */
const NOISE = 1.25;

export async function using(opening, use) {
  const school = await opening;
  try {
    return await use(school);
  } finally {
    await school.close();
  }
}

async function underLoad(name, postgres) {
  const real = await using(realSchool(CLASSES, postgres), playSchool);
  const bare = await using(bareSchool(postgres), playSchool);
  const [slow, bareSlow] = [real, bare].map(({ delays }) => percentile(delays, 0.95));
  const share = (seconds) => `${((100 * seconds) / real.seconds).toFixed(1)}% of a core`;
  const cpuRow = (what, own, baseline) => ({
    figure: `${name}: ${what}`,
    measured: `${share(own)}, ${times(own / baseline)}`,
    baseline: share(baseline),
    target: 'at most 3×',
    isMet: own <= 3 * baseline,
  });
  return [
    {
      figure: `${name}: an answer to the teacher’s device, 95th percentile of ${real.delays.length}`,
      measured: `${ms(slow)}, ${real.lost} lost`,
      baseline: ms(bareSlow),
      target: 'under 250 ms, none lost',
      isMet: slow < 250 && real.lost === 0,
    },
    {
      figure: `${name}: the largest process, at its peak`,
      measured: `${Math.round(real.megabytes)} MB`,
      baseline: `${Math.round(bare.megabytes)} MB`,
      target: 'under 400 MB',
      isMet: real.megabytes < 400,
    },
    cpuRow('processor time', real.cpu, bare.cpu),
    ...(postgres
      ? [cpuRow('the same with the database’s own', real.cpu + real.databaseCpu, bare.cpu + bare.databaseCpu)]
      : []),
  ];
}

export async function fill({ database }, classId, weeks) {
  const store = openProgress(memoryStorage());
  playSchoolYear(store, 30, weeks);
  for (const entries of inBatches([...backupOf(store)], 1000))
    await write(database, [{ classId, party: { role: 'teacher' }, entries }]);
  return store.children()[0].id;
}

/** From opening the link in a clean browser, through one tap on her picture, to a board that can be played. */
async function newTablet(name, school, lab) {
  await fill(school, school.ids[0], 36);
  const link = `${school.site}?lang=ru&game=caps-race&sound=off#join=${school.keys[0].tablet}`;
  const timeWith = (slowCpu) =>
    lab.visit(link, { serviceWorkers: 'block', slowCpu }, async (page) => {
      await page.locator('[data-play=player]', { hasText: 'Ребёнок' }).first().click();
      const ready = () => performance.getEntriesByName('caps-and-cauldrons:board-ready')[0]?.startTime;
      return (await page.waitForFunction(ready)).jsonValue();
    });
  // The first also waits for the server to sum up the year.
  const [time, slowed] = [await timeWith(false), await timeWith(true)];
  return {
    figure: `${name}: a new tablet, in a class of 30 with a year’s play, to a playable board`,
    measured: `${ms(time)}; ${ms(slowed)} with a processor four times slower`,
    target: 'within 3 s, at full speed',
    isMet: time <= 3000,
  };
}

/** The write of an answer and the renewal of her summary. The two classes take turns, so that both meet the same noise. */
async function oneAnswer(name, postgres) {
  const schools = await Promise.all([1, 360].map(() => realSchool(1, postgres)));
  const [child] = [await fill(schools[0], schools[0].ids[0], 1), await fill(schools[1], schools[1].ids[0], 360)];
  // Ten years arrived at once. A database that grew by the day has summed them up, and has statistics that say so.
  for (const { database, ids } of schools) {
    await refreshSummaries(database, ids[0]);
    if (postgres) await database.query('ANALYZE');
  }
  const [rng, tablet, costs] = [seededRng(1), openProgress(memoryStorage()), [[], []]];
  for (const count of range(0, 299)) {
    const session = `new-${Math.floor(count / 25)}`;
    tablet.addAttempt({ ...madeUpResult(rng), child, session, index: count % 25, at: TERM_START + 4000 * DAY + count });
    const entries = [[`visit:${child}:${session}`, tablet.records.text(`visit:${child}:${session}`)]];
    for (const [place, { database, ids }] of schools.entries()) {
      const start = performance.now();
      await write(database, [{ classId: ids[0], party: { role: 'tablet' }, entries }]);
      await refreshSummaries(database, ids[0]);
      costs[place].push(performance.now() - start);
    }
  }
  await Promise.all(schools.map((school) => school.close()));
  const [week, decade] = costs.map(median);
  return {
    figure: `${name}: one answer with ten years stored, beside one week`,
    measured: `${decade.toFixed(2)} ms, ${times(decade / week)}`,
    baseline: `${week.toFixed(2)} ms`,
    target: 'does not grow',
    isMet: decade / week <= NOISE,
  };
}

/** Runs `measure(name, postgres)` for one process on SQLite, and for two on PostgreSQL. */
export async function onBothEngines(measure) {
  const rows = await measure('SQLite', null);
  const postgres = await startPostgres();
  if (!postgres)
    return [...rows, { figure: 'PostgreSQL', measured: 'not installed', target: 'measured', isMet: false }];
  return [...rows, ...(await measure('PostgreSQL', postgres).finally(postgres.stop))];
}

export const classServer = (lab) =>
  onBothEngines(async (name, postgres) => [
    ...(await underLoad(name, postgres)),
    await using(realSchool(1, postgres), (school) => newTablet(name, school, lab)),
    await oneAnswer(name, postgres),
  ]);
