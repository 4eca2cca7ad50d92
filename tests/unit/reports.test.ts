import Papa from 'papaparse';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { playSchoolYear } from '../../scripts/bench/school-year';
import { range } from '../../src/core/lists';
import { startingEstimates } from '../../src/learning/estimates';
import { needs, partners } from '../../src/progress/reports/class-view';
import { timeline } from '../../src/progress/reports/timeline';
import { SKILLS } from '../../src/learning/skills';
import { SLIPS } from '../../src/learning/slips';
import { loadWords, setLanguage, t } from '../../src/i18n/index';
import { LESSONS } from '../../src/files/shipped-lessons';
import { openReporter } from '../../src/progress/report';
import { adviceFor } from '../../src/ui/teacher/progress/advice';
import { answersCsv, summaryCsv } from '../../src/ui/teacher/progress/spreadsheets';
import { attempt, DAY, device, TERM_START, visit } from './progress/support';

const MISS = { outcome: 'hinted', given: [9, 10], slips: ['counted-start'] };

/** Each child answers twelve prompts, changed as given. */
function reportsOf(children, since = 0) {
  const store = device();
  for (const [name, changes] of Object.entries(children)) {
    store.addChild({ avatar: 'fox', name, group: '3-1' }, name);
    store.saveVisit(visit(name));
    for (const index of range(0, 11)) store.addAttempt(attempt(name, index, changes));
  }
  return store.children().map((child) => openReporter(store)(child, since));
}

beforeAll(async () => {
  vi.stubGlobal('document', { documentElement: {} });
  await loadWords('reports', 'avatars');
});

test('a child who keeps missing needs help, gets a steady partner, and is offered a lesson on that skill', () => {
  const reports = reportsOf({ Ann: MISS, Ben: {}, Cat: { outcome: 'helped' } });
  const [ann, ben] = reports;
  expect(reports.map(({ seen }) => seen.skills['count-on'].footing)).toEqual(['needs-help', 'steady', 'starting']);
  expect(needs(reports)).toEqual([{ skill: 'count-on', children: [ann] }]);
  expect(partners(reports)).toEqual([{ skill: 'count-on', learner: ann, partner: ben }]);
  const { text, lesson } = adviceFor(ann, LESSONS, device());
  expect(text).toBe(t('reports:slips.counted-start.try'));
  expect(lesson.skills).toContain('count-on');
});

test('a period limits the counts, but not how things stand', () => {
  const [[{ seen: all }], [{ seen: late }]] = [0, TERM_START + DAY].map((since) => reportsOf({ Ann: MISS }, since));
  expect([all.tally.all, all.minutes, all.sessions]).toEqual([12, 5, 1]);
  expect([late.tally.all, late.minutes, late.sessions]).toEqual([0, 0, 0]);
  expect([late.level, late.needsHelp]).toEqual([all.level, all.needsHelp]);
});

test('a chart of many days has few bars, and still counts every answer', () => {
  const attempts = range(0, 99).map((day) => attempt('a', day, { at: TERM_START + day * DAY, stamp: day }));
  const stretches = timeline({ attempts, start: startingEstimates(5), baselines: [] }, 0, String);
  expect(stretches.length).toBeLessThanOrEqual(16);
  expect(stretches.reduce((total, { tally }) => total + tally.all, 0)).toBe(100);
});

test('levels that were brought in show on the chart from their own day', () => {
  const attempts = range(0, 3).map((day) =>
    attempt('a', day, { at: TERM_START + day * DAY, stamp: day, outcome: 'helped' }),
  );
  const baselines = [{ stamp: 2, estimates: startingEstimates(7) }];
  const levelsSince = (day) =>
    timeline({ attempts, start: startingEstimates(4), baselines }, TERM_START + day * DAY, String).map(
      ({ level }) => level,
    );
  expect([0, 3, 4].map(levelsSince)).toEqual([[1, 1, 5, 5], [5], []]);
});

test('a report is worked out again only for a new answer or another period', () => {
  const store = device();
  const child = store.addChild({ avatar: 'fox' });
  store.addAttempt(attempt(child.id, 0));
  const reportOf = openReporter(store);
  const { seen } = reportOf(child, 0);
  store.updateChild(child.id, { nextLesson: 'race-sums' });
  expect(reportOf(child, 0).seen).toBe(seen);
  store.addAttempt(attempt(child.id, 1));
  expect(reportOf(child, 0).seen.tally.all).toBe(2);
  expect(reportOf(child, TERM_START + 1).seen.tally.all).toBe(1);
});

test('every skill and slip has its sentences', () => {
  const keys = [
    ...SKILLS.flatMap((skill) => ['name', 'about', 'try', 'can', 'notYet'].map((part) => `skills.${skill}.${part}`)),
    ...SLIPS.flatMap((slip) => ['may', 'try'].map((part) => `slips.${slip}.${part}`)),
  ];
  expect(keys.filter((key) => t(`reports:${key}`) === key)).toEqual([]);
});

describe.each([
  ['en', ','],
  ['ru', ';'],
])('a spreadsheet in %s', (code, delimiter) => {
  function table(csv) {
    expect(csv[0]).toBe('\ufeff');
    const { data, errors } = Papa.parse(csv, { delimiter, header: true, skipEmptyLines: true });
    expect(errors).toEqual([]);
    return (column) => data.map((row) => row[t(`reports:column.${column}`)]);
  }

  test('keeps names and groups as text', async () => {
    await setLanguage(code);
    const reports = reportsOf({
      '<b>Аня</b>': {},
      '=1+1': {},
      'O\'Neil "Jr"': {},
      '@a;b,\nc': {},
      '{{count}} $t(x)': {},
    });
    for (const column of [summaryCsv, answersCsv].map((csvOf) => table(csvOf(reports, [])))) {
      expect([...new Set(column('child'))]).toEqual([
        '<b>Аня</b>',
        "'=1+1",
        'O\'Neil "Jr"',
        "'@a;b,\nc",
        '{{count}} $t(x)',
      ]);
      expect(new Set(column('group'))).toEqual(new Set(["'3-1"]));
    }
  });

  test('gives each count and answer its own cell', async () => {
    await setLanguage(code);
    const reports = reportsOf({ Ann: MISS });
    expect(['answers', 'minutes'].flatMap(table(summaryCsv(reports)))).toEqual(['12', '5']);
    const column = table(answersCsv(reports, []));
    expect(['numbers', 'given', 'right', 'code'].map((name) => column(name)[0])).toEqual([
      '7 | 3',
      '9 | 10',
      '10',
      '1.OA.C.5',
    ]);
  });
});

test('the class report reads each record once, and not again until it changes', () => {
  const school = device();
  playSchoolYear(school, 4, 2);
  const read = [];
  const store = device({ ...school.storage, get: (key) => (read.push(key), school.storage.get(key)) });
  const reportOf = openReporter(store);
  const answers = () => store.children().map((child) => reportOf(child, 0).seen.tally.all);
  answers();
  store.updateChild(store.children()[0].id, { name: 'Аня' });
  expect(answers()).toEqual([150, 150, 150, 150]);
  expect(read.filter((key) => key.startsWith('visit:'))).toHaveLength(4 * 6);
  store.addAttempt(attempt(store.children()[1].id, 0));
  expect(answers()).toEqual([150, 151, 150, 150]);
});
