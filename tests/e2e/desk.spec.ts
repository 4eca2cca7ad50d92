import { readdirSync, readFileSync } from 'node:fs';
import { DAY, playSchoolYear, TERM_START } from '../../scripts/bench/school-year';
import { range } from '../../src/core/lists';
import { SKILLS } from '../../src/learning/skills';
import { attempt, device, visit } from '../unit/progress/support';
import { sample } from '../support/sample';
import { axeFaults } from './support/axe';
import {
  downloaded,
  install,
  namesListed,
  openDesk,
  openReports,
  openTab,
  pagesPrinted,
  press,
  storeOf,
  totalsOf,
  typeChildren,
} from './support/desk';
import { LANGUAGES, linkTo, playToResult } from './support/play';
import { expect, test } from './support/watched';
import { wordsIn } from './support/words';

const AWKWARD = ['<b>Аня</b>', '=1+1', 'O\'Neil "Jr"'];
const LONGEST = 'Щедрая Александра '.repeat(6).slice(0, 100);

/** A small class, and one child who has the most of everything that a report can hold. */
function fullClass() {
  const store = device();
  playSchoolYear(store, 3, 2);
  store.addChild({ avatar: 'wolf', name: LONGEST, group: LONGEST, pinnedLevel: 2 }, 'most');
  const slips = ['counted-start', 'restarted', 'took-strengths'] as const;
  for (const index of range(0, 83)) {
    const skill = SKILLS[index % SKILLS.length];
    const miss =
      index % SKILLS.length > 2 ? { outcome: 'shown', given: [7, 8, 9, 10], slips, chances: slips } : { chances: [] };
    store.addAttempt(attempt('most', index, { skill, at: TERM_START + index * DAY, ...miss }));
  }
  for (const file of readdirSync('lessons'))
    store.saveVisit(visit('most', { session: file, lesson: file.replace('.json', '') }));
  for (const gone of ['archived', 'deleted']) store.updateChild(store.addChild({ avatar: 'bee' }).id, { [gone]: true });
  store.storage.set('visit:most:broken', '[1,');
  return store;
}

test('children are renamed, grouped, merged, archived and deleted, with undo, and deleting one leaves the other', async ({
  page,
}) => {
  const store = device();
  for (const [id, avatar, name] of [
    ['a', 'fox', 'Ann'],
    ['b', 'bear', 'Ann'],
    ['c', 'cat', 'Ben'],
  ]) {
    store.addChild({ avatar, name }, id);
    store.addAttempt(attempt(id, 0));
  }
  await install(page, store);
  await openDesk(page);
  await openTab(page, 'Children');
  const dialog = page.getByRole('dialog');
  const tickAnns = async () => {
    for (const box of await page.getByRole('checkbox', { name: 'Ann' }).all()) await box.check();
  };

  await press(page, 'Edit: Ben');
  await dialog.getByLabel('Name').fill('Benny');
  await press(dialog, 'Save');
  await tickAnns();
  await press(page, 'Move to a group');
  await dialog.getByLabel('Group').fill('Wrens');
  await press(dialog, 'Save');
  await expect(namesListed(page)).toHaveText(['Benny', 'Ann', 'Ann']);

  for (const deed of ['Archive', 'Delete']) {
    await page.getByRole('checkbox', { name: 'Wrens' }).check();
    await press(page, deed);
    await expect(namesListed(page)).toHaveText(['Benny']);
    await press(page, 'Undo');
    await expect(namesListed(page)).toHaveCount(3);
  }

  await tickAnns();
  await press(page, 'Merge');
  await press(dialog, 'Merge');
  await press(page, 'Edit: Benny');
  await press(dialog, 'Delete');
  await page.getByText('Deleted (1)').click();
  await press(page, 'Erase for good: Benny');
  await press(dialog, 'Erase for good');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ben|visit:c:/);

  await openReports(page);
  await expect(page.locator('.class-table tbody th')).toHaveText(['Ann']);
  await press(page.locator('.class-table'), 'Ann');
  await expect(totalsOf(page).nth(2)).toHaveText('2');
});

test('a lesson set for a group is the next one on the home screen, and a pinned level is the level asked', async ({
  page,
}) => {
  await openDesk(page);
  await typeChildren(page, ['Ann', 'Ben']);
  for (const [button, field, option] of [
    ['Set a lesson', 'Next lesson', /A move is a sum/],
    ['Pin a level', 'Level', /^1\./],
  ]) {
    await page.getByRole('checkbox', { name: 'All children' }).check();
    await press(page, button);
    const label = await page.getByRole('option', { name: option }).textContent();
    await page.getByRole('dialog').getByLabel(field).selectOption({ label });
    await press(page, 'Save');
  }
  await page.goto(linkTo({ lesson: 'castle-signs', players: 'child,bot', rounds: 2 }));
  await press(page, 'Ben');
  await playToResult(page);
  const store = await storeOf(page);
  const [ann, ben] = store.children();
  expect(new Set(store.history(ben.id).attempts.map(({ level }) => level))).toEqual(new Set([1]));
  expect(store.history(ann.id).attempts).toEqual([]);

  await page.goto(linkTo({}));
  await expect(page.getByRole('button', { name: 'Ben is playing' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Next lesson' })).toContainText('A move is a sum');
});

test('awkward names stay text on pages, on paper and in exports', async ({ page }) => {
  await openDesk(page);
  await typeChildren(page, AWKWARD);
  await expect(namesListed(page)).toHaveText(AWKWARD);
  await press(page, 'Picture cards');
  await expect(page.locator('.picture-cards strong')).toHaveText(AWKWARD);
  await page.keyboard.press('Escape');
  await press(page, `Edit: ${AWKWARD[0]}`);
  await press(page, 'Save');
  await expect(page.locator('.desk-notice p')).toHaveText(`Saved: ${AWKWARD[0]}.`);

  await openTab(page, 'Progress');
  await expect(page.locator('.class-table tbody th')).toHaveText(AWKWARD);
  await press(page, 'Print reports');
  await expect(page.locator('.report-head h3')).toHaveText(AWKWARD);
  await page.keyboard.press('Escape');
  await press(page, 'For Excel');
  const lines = (await downloaded(page, 'Download a row for each child')).buffer.toString().split('\r\n');
  expect(lines.slice(1, 4).map((line) => line.split(',')[0])).toEqual(['<b>Аня</b>', `"'=1+1"`, `"O'Neil ""Jr"""`]);
});

for (const [place, lang] of LANGUAGES.entries()) {
  const { app, desk, reports, backups } = wordsIn(lang);

  test(`each report takes one page, and twelve cards another, on A4 and Letter in ${lang}`, async ({ page }) => {
    const store = fullClass();
    await install(page, store);
    await openReports(page, lang);
    await press(page, reports.sheet.printAll);
    await expect(page.locator('.desk-sheet')).toHaveCount(4);
    for (const format of ['A4', 'Letter']) expect(await pagesPrinted(page, format)).toBe(4);

    for (const place of range(1, 9)) store.addChild({ avatar: 'fox', name: `${place}` });
    await install(page, store);
    await openDesk(page, lang);
    await openTab(page, desk.pages.class);
    await press(page, desk.children.cards);
    await expect(page.locator('.picture-cards > div')).toHaveCount(13);
    for (const format of ['A4', 'Letter']) expect(await pagesPrinted(page, format)).toBe(2);
  });

  for (const viewport of sample(
    [
      { width: 367, height: 666 },
      { width: 1024, height: 768 },
    ],
    place,
  )) {
    test(`every page of the desk passes axe and fits ${viewport.width} px in ${lang}`, async ({ page }) => {
      async function inspect(name) {
        expect.soft(await axeFaults(page), name).toEqual([]);
        const spill = await page.locator('.desk-body').evaluate((body) => body.scrollWidth - body.clientWidth);
        expect.soft(spill, name).toBe(0);
        expect.soft(await page.locator('body').innerText(), name).not.toMatch(/\b[a-z]+\.[a-z-]+\.[a-z]+\b|\{\{/);
      }
      async function inspectDialog(name) {
        await press(page, name);
        await inspect(name);
        await page.keyboard.press('Escape');
      }

      await page.setViewportSize(viewport);
      await openDesk(page, lang);
      await inspect('welcome');
      await install(page, fullClass());
      await openDesk(page, lang);
      for (const tab of await page.getByRole('navigation').getByRole('button').all()) {
        await tab.click();
        await expect(page.getByText(app.loading)).toHaveCount(0);
        await inspect(await tab.innerText());
      }

      await openTab(page, desk.pages.progress);
      await page.locator('.class-table button').last().click();
      await inspect('child');
      for (const name of [reports.sheet.print, desk.act.edit]) await inspectDialog(name);
      await openTab(page, desk.pages.class);
      await press(page, desk.add.title);
      await page.getByLabel(desk.add.names).fill('Ann\nBen\nTotal: 2');
      for (const shelf of await page.locator('summary').all()) await shelf.click();
      await page.locator('.children-group input').first().check();
      await inspect('adding');
      await openTab(page, desk.pages.backups);
      await page.getByLabel(backups.code.type).fill(readFileSync('tests/fixtures/progress-code-v2.txt', 'utf8'));
      await inspectDialog(backups.code.read);
      await page.getByLabel(backups.merge.choose).setInputFiles('tests/fixtures/backup-v2.json');
      await page.getByRole('dialog').waitFor();
      await inspect('merging');
    });
  }
}

test('Back closes a dialog, then retraces the pages, and only then leaves the desk', async ({ page }) => {
  await openDesk(page);
  await typeChildren(page, ['Ann']);
  await press(page, 'Edit: Ann');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(namesListed(page)).toHaveText(['Ann']);
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Today' })).toHaveAttribute('aria-current', 'page');
  await page.goBack();
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'home');
});

test('a file that cannot be read is named, and changes nothing', async ({ page }) => {
  await openDesk(page);
  await openTab(page, 'Children');
  await page.evaluate(() => (Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException('Gone'))));
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/class-lists/en-moodle.csv');
  await expect(page.locator('.desk-notice')).toContainText('en-moodle.csv could not be read');
  expect((await storeOf(page)).children()).toEqual([]);
});
