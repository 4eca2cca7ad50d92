import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { ACTIVITIES, suits } from '../../src/activities/menu';
import { range, sum, unique } from '../../src/core/lists';
import { LESSONS } from '../../src/files/shipped-lessons';
import { loadWords, setLanguage } from '../../src/i18n/index';
import { LEVELS } from '../../src/learning/skills';
import { docxOf } from '../../src/paper/docx';
import { xlsxOf } from '../../src/paper/xlsx';
import { layOut } from '../../src/planning/lay-out';
import { saveCheck } from '../../src/progress/save-check';
import { calendarPaper } from '../../src/ui/teacher/paper/calendar-paper';
import { lessonPaper } from '../../src/ui/teacher/paper/lesson-paper';
import { monitoringPaper } from '../../src/ui/teacher/paper/monitoring-paper';
import { worksheetTasks } from '../../src/ui/teacher/paper/worksheet-paper';
import { DAY, device, TERM_START } from './progress/support';

const AWKWARD = ['=1+1', '<b>Аня</b> & "Ко"', '01.02', 'Bell\u0007'];
const TERM = { weekdays: [2, 4], from: '2026-09-01', to: '2027-05-31', holidays: [] };

const tableOf = ({ blocks }) => blocks.find(({ type }) => type === 'table');
const textsOf = ({ rows }) => rows.map((row) => row.map(({ text }) => text));
const partOf = async (blob, path) => strFromU8(unzipSync(new Uint8Array(await blob.arrayBuffer()))[path]);

beforeAll(async () => {
  vi.stubGlobal('document', { documentElement: {} });
  await loadWords('app', 'paper', 'plan', 'print', 'reports', 'mastery', 'course', 'lesson-plans');
});

/** The first two children miss everything in autumn, and the first gets everything right in spring. */
function monitoring() {
  const store = device();
  const pupils = AWKWARD.map((name) => store.addChild({ avatar: 'fox', name, age: 5 }));
  const answers = (isRight) =>
    [1, 2, 3, 4].flatMap((level) =>
      ['count', 'compare', 'add', 'order'].map((skill) => ({ form: 'f', skill, level, guess: 0.1, isRight })),
    );
  for (const { id } of pupils.slice(0, 2))
    saveCheck(store, id, 'a', { at: TERM_START, expected: 2, answers: answers(false) });
  saveCheck(store, pupils[0].id, 's', { at: TERM_START + 250 * DAY, expected: 2, answers: answers(true) });
  return monitoringPaper(store, { group: 'Пчёлки', age: 5, pupils, year: 2026, seasons: ['autumn', 'spring'] });
}

describe.each(['ru', 'en'])('in %s', (lang) => {
  beforeAll(() => setLanguage(lang));

  test('each lesson’s plan has words of its own, and steps that fill the time for its age', () => {
    const steps = LESSONS.map((lesson) => textsOf(tableOf(lessonPaper(lesson, 5))));
    for (const step of [0, 1, 2, 3, 5]) expect(unique(steps.map((rows) => rows[step][2]))).toHaveLength(LESSONS.length);
    const minutes = (age) => sum(textsOf(tableOf(lessonPaper(LESSONS[0], age))).map(([, count]) => Number(count)));
    expect([4, 5, 6].map(minutes)).toEqual([20, 25, 30]);
  });

  test('no paper shows a key, and only English ones cite standards', () => {
    const own = LESSONS.map((lesson) => ({ ...lesson, id: 'mine', skills: lesson.skills.slice(-1) }));
    const plan = { ...TERM, age: 5, entries: layOut(TERM, LESSONS) };
    const papers = [
      ...[...LESSONS, ...own].map((lesson) => lessonPaper(lesson, 6)),
      calendarPaper('', plan, LESSONS),
      monitoring(),
    ];
    const text = JSON.stringify(papers);
    expect(text.match(/"[a-z-]+(\.[\w-]+)+"|\{\{|undefined/g)).toBeNull();
    expect(/K\.CC\./.test(text)).toBe(lang === 'en');
  });
});

test('the table of checks gives each verdict and the shares among those who were checked', async () => {
  await setLanguage('ru');
  expect(textsOf(tableOf(monitoring())).map((row) => row.slice(-2).join(' | ').toLowerCase())).toEqual([
    'не сформировано | сформировано',
    'не сформировано | –',
    '– | –',
    '– | –',
    '0 (0%) | 1 (100%)',
    '0 (0%) | 0 (0%)',
    '2 (100%) | 0 (0%)',
  ]);
});

test('names stay text in Word and in Excel', async () => {
  const [word, excel] = [await docxOf([monitoring()], { language: 'ru-RU' }), await xlsxOf(monitoring(), 'dd.mm.yyyy')];
  for (const xml of [await partOf(word, 'word/document.xml'), await partOf(excel, 'xl/sharedStrings.xml')]) {
    for (const name of ['>=1+1<', '>&lt;b&gt;Аня&lt;/b&gt; &amp; ', '>01.02<', '>Bell <']) expect(xml).toContain(name);
    expect(xml).not.toContain('\u0007');
  }
  const sheet = await partOf(excel, 'xl/worksheets/sheet1.xml');
  expect(sheet).not.toContain('<f>');
  expect(sheet).toContain('<mergeCell ref="C4:D4"');
});

test('a calendar’s dates are dates in Excel', async () => {
  const paper = calendarPaper('', { ...TERM, age: 5, entries: layOut(TERM, LESSONS) }, LESSONS);
  // 1 September 2026, in days since 30 December 1899.
  expect(await partOf(await xlsxOf(paper, 'dd.mm.yyyy'), 'xl/worksheets/sheet1.xml')).toContain('<v>46266</v>');
});

test('every activity has worksheets at each of its levels, in numbers that the level knows', () => {
  const LARGEST = [6, 10, 12, 90, 90, 100];
  for (const { id, forms } of ACTIVITIES)
    for (const level of LEVELS.filter((one) => forms.some((form) => suits(form, one))))
      for (const set of range(1, 20)) {
        const tasks = worksheetTasks(id, level, set);
        const numbers = tasks.flatMap((task) => task.numbers).map(Math.abs);
        const where = `${id}, level ${level}, set ${set}`;
        expect(
          numbers.filter((n) => !Number.isInteger(n) || n < 1 || n > LARGEST[level - 1]),
          where,
        ).toEqual([]);
        expect(unique(tasks.map(({ job, numbers }) => job + numbers)).length, where).toBeGreaterThanOrEqual(4);
      }
});
