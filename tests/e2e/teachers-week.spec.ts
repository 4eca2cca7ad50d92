import { mergeTests } from '@playwright/test';
import Papa from 'papaparse';
import { sum } from '../../src/core/lists';
import { givenName } from '../../src/session/seating';
import { downloaded, openDesk, openTab, press, totalsOf } from './support/desk';
import { frameOf, pageOf, test as hosted } from './support/hosts';
import { linkTo, playToResult } from './support/play';
import { expect, test as watched } from './support/watched';
import { wordsIn } from './support/words';

const test = mergeTests(hosted, watched);
const { desk, reports, backups } = wordsIn('ru');

const [ANNA, ARTYOM, FYODOR, MARINA] = ['Анна Иванова', 'Артём Ким', 'Фёдор Петров-Водкин', 'Марина Шевченко'];
const LIST = 'tests/fixtures/class-lists/ru-excel-1251.csv';
/** For each tablet, who played what. Marina was away. */
const WEEK = [
  [
    [ANNA, 'race-pips'],
    [ARTYOM, 'race-sums'],
  ],
  [[ANNA, 'race-count-on']],
  [
    [FYODOR, 'potion-sort'],
    [ARTYOM, 'race-sums'],
  ],
];

async function importList(page) {
  await openTab(page, desk.pages.class);
  await page.getByLabel(desk.add.file).setInputFiles(LIST);
  await expect(page.locator('.children-preview li')).toHaveCount(4);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(':child:');
  await press(page, 'Добавить: 4 ребёнка');
}

async function merge(page, files) {
  await openTab(page, desk.pages.backups);
  await page.getByLabel(backups.merge.choose).setInputFiles(files);
}

async function backUp(page) {
  await openTab(page, desk.pages.backups);
  return downloaded(page, backups.save.button);
}

test('a class list, three tablets and their merged backups give a report of what was played', async ({
  browser,
  hostSite,
}) => {
  const site = await hostSite();
  const tablets = [];
  while (tablets.length < WEEK.length) tablets.push(await browser.newPage({ baseURL: site.site }));
  for (const page of tablets) await openDesk(page, 'ru');

  // The second tablet gets the class from a backup, and the third from the same list.
  await importList(tablets[0]);
  await merge(tablets[1], await backUp(tablets[0]));
  await press(tablets[1], backups.merge.confirm);
  await importList(tablets[2]);

  // What was played is taken from the messages to a host page, which owe nothing to the stored records.
  const played = [];
  const files = [];
  for (const [place, page] of tablets.entries()) {
    for (const [name, lesson] of WEEK[place]) {
      const link = linkTo({
        lang: 'ru',
        lesson,
        players: 'child,bot',
        rounds: 2,
        seed: played.length + 1,
        host: site.origin,
      });
      site.files['/index.html'] = pageOf(frameOf(site.site + link));
      await page.addInitScript(() => {
        window.heard = [];
        onmessage = ({ data }) => window.heard.push(data);
      });
      await page.goto(site.origin);
      const game = page.frameLocator('iframe');
      await press(game, givenName(name));
      await playToResult(game, played.length + 1);
      await page.waitForFunction(() => window.heard.some(({ type }) => type === 'completed'));
      const heard = await page.evaluate(() => window.heard);
      const { seconds } = heard.find(({ type }) => type === 'completed');
      played.push({ name, lesson, seconds, answers: heard.filter(({ type }) => type === 'answer') });
    }
    await openDesk(page, 'ru');
    files.push(await backUp(page));
  }

  const [teacher] = tablets;
  await merge(teacher, [files[2], files[0], files[1]]);
  const elsewhere = played.slice(WEEK[0].length).flatMap(({ answers }) => answers);
  await expect(totalsOf(teacher)).toHaveText(['0', String(elsewhere.length)]);
  await press(teacher, backups.merge.confirm);
  await merge(teacher, files);
  await expect(teacher.getByText(backups.merge.nothing)).toBeVisible();

  await openTab(teacher, desk.pages.progress);
  await expect(teacher.locator('.class-table tbody th')).toHaveText([ANNA, ARTYOM, MARINA, FYODOR]);
  await press(teacher, reports.csv.open);
  const exported = await downloaded(teacher, reports.csv.answers);
  const rows = Papa.parse(exported.buffer.toString(), { delimiter: ';', header: true, skipEmptyLines: true }).data;
  await teacher.keyboard.press('Escape');

  for (const name of [ANNA, ARTYOM, FYODOR, MARINA]) {
    const hers = played.filter((one) => one.name === name);
    const answers = hers.flatMap((one) => one.answers);
    expect(answers.length > 0).toBe(name !== MARINA);
    await press(teacher.locator('.class-table'), name);
    const totals = [
      hers.length,
      Math.ceil(sum(hers.map(({ seconds }) => seconds)) / 60),
      answers.length,
      answers.filter(({ outcome }) => outcome === 'first-try').length,
      new Set(hers.map(({ lesson }) => lesson)).size,
    ];
    await expect(totalsOf(teacher)).toHaveText(totals.map(String));
    const listed = rows.filter((row) => row[reports.column.child] === name);
    // These taps come faster than stamps count, so answers from two tablets may interleave.
    expect(listed.map((row) => [row[reports.column.skill], row[reports.column.outcome]]).sort()).toEqual(
      answers.map(({ skill, outcome }) => [reports.skills[skill].name, reports.outcome[outcome]]).sort(),
    );
    await press(teacher, desk.children.all);
  }
  for (const page of tablets) await page.close();
});
