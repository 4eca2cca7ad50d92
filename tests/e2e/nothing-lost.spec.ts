import { readFileSync } from 'node:fs';
import { mergeTests } from '@playwright/test';
import { playSchoolYear } from '../../scripts/bench/school-year';
import { backupText } from '../../src/progress/backup';
import { attempt, device } from '../unit/progress/support';
import {
  deskLink,
  downloaded,
  install,
  namesListed,
  openDesk,
  openTab,
  press,
  storeOf,
  totalsOf,
  typeChildren,
} from './support/desk';
import { frameOf, pageOf, test as hosted } from './support/hosts';
import { linkTo, passGate, playToResult } from './support/play';
import { expect, test as watched } from './support/watched';
import { wordsIn } from './support/words';

const test = mergeTests(hosted, watched);
const { backups } = wordsIn('en');
const BACKUP = readFileSync('tests/fixtures/backup-v1.json');

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
async function openChild(frame, name) {
  await openTab(frame, 'Progress');
  await press(frame.locator('.class-table'), name);
}
const levelsShown = (frame) => frame.locator('.skill-table .level-chip').allTextContents();

async function playLesson(page, name, lesson) {
  await page.goto(linkTo({ lesson, players: 'child,bot', rounds: 3 }));
  await press(page, name);
  await playToResult(page);
}

test('a progress code, typed into a clean browser, brings back her levels and finished lessons', async ({ page }) => {
  await openDesk(page);
  await typeChildren(page, ['Ann']);
  await playLesson(page, 'Ann', 'race-sums');
  await openDesk(page);
  await openChild(page, 'Ann');
  const code = await page.getByText(/^(\w{4}-){3,}\w+$/).textContent();
  const levels = await levelsShown(page);

  await page.evaluate(() => localStorage.clear());
  await openDesk(page);
  await press(page, 'I have a backup or a code');
  await page.getByLabel(backups.code.type).fill(code.slice(1));
  await press(page, backups.code.read);
  await expect(page.getByRole('alert')).toHaveText(backups.code.refused.length);
  await page.getByLabel(backups.code.type).fill(code.toLowerCase().replaceAll('-', ' '));
  await press(page, backups.code.read);
  await press(page, backups.code.apply);

  await openDesk(page);
  await openChild(page, 'Fox');
  await expect(page.locator('.report-stickers li')).toHaveText(['A move is a sum']);
  await expect(page.getByText(code)).toBeVisible();
  const restored = await levelsShown(page);
  expect(levels.map((level, place) => (level === '–' ? restored[place] : level))).toEqual(restored);
});

test('two tabs playing at once keep both sets of answers, and an open desk sees them', async ({ page, context }) => {
  await openDesk(page);
  await typeChildren(page, ['Ann']);
  await openTab(page, 'Progress');
  await openChild(page, 'Ann');
  const tabs = [await context.newPage(), await context.newPage()];
  await Promise.all(['race-sums', 'race-pips'].map((lesson, place) => playLesson(tabs[place], 'Ann', lesson)));
  await page.bringToFront();
  await expect(page.locator('.report-stickers li')).toHaveCount(2);
  await expect(totalsOf(page).first()).toHaveText('2');

  const store = await storeOf(page);
  const { attempts } = store.history(store.children()[0].id);
  expect(new Set(attempts.map(({ session }) => session)).size).toBe(2);
  await expect(totalsOf(page).nth(2)).toHaveText(String(attempts.length));
});

test('damaged and newer records are reported and kept, and a bad file among good ones changes nothing', async ({
  page,
}) => {
  const store = device();
  store.addChild({ avatar: 'fox', name: 'Ann' }, 'a');
  store.addAttempt(attempt('a', 0));
  store.storage.set('visit:a:broken', '[1,[17');
  store.storage.set('visit:a:later', '[4,"new"]');
  await install(page, store);
  await openDesk(page);
  await expect(page.locator('.desk-reminders')).toContainText('1 damaged record has been set aside');
  await expect(page.locator('.desk-reminders')).toContainText(backups.warn.newer);
  await openChild(page, 'Ann');
  await expect(totalsOf(page).nth(2)).toHaveText('1');

  await press(page, backups.warn.open);
  const before = await stored(page);
  expect(Object.values(before)).toEqual(expect.arrayContaining(['[1,[17', '[4,"new"]']));
  const file = (name, buffer) => ({ name, buffer, mimeType: 'application/json' });
  await page
    .getByLabel(backups.merge.choose)
    .setInputFiles([file('good.json', BACKUP), file('half.json', BACKUP.subarray(0, 900))]);
  await expect(page.getByRole('alert')).toContainText(`half.json: ${backups.refused.cut}`);
  expect(await stored(page)).toEqual(before);
});

test('a backup that the storage has no room for is restored, survives a reload, and is saved again whole', async ({
  page,
}) => {
  const store = device();
  playSchoolYear(store, 2, 36);
  const text = backupText(store);
  // Other records of the site have taken our share of the room.
  const crowded = device();
  crowded.storage.set('filler', 'x'.repeat(1_200_000));
  await install(page, crowded);
  await openDesk(page);
  await openTab(page, 'Backups');
  const file = { name: 'year.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel(backups.merge.choose).setInputFiles(file);
  await press(page, backups.merge.confirm);
  await expect(page.locator('.desk-notice')).toContainText(backups.merge.done);
  expect(Object.keys(await stored(page)).filter((key) => key.includes(':visit:'))).toEqual([]);

  await openDesk(page);
  await openChild(page, store.children()[0].name);
  await expect(totalsOf(page).nth(2)).toHaveText('2700');
  await openTab(page, 'Backups');
  const saved = await downloaded(page, backups.save.button);
  expect(JSON.parse(saved.buffer.toString()).records).toEqual(JSON.parse(text).records);
});

for (const sandbox of ['allow-scripts', 'allow-scripts allow-same-origin']) {
  test(`in a frame with sandbox="${sandbox}" the desk asks in the page, and gives and takes text`, async ({
    page,
    hostSite,
    faults,
  }) => {
    const [game, course] = [await hostSite(), await hostSite()];
    course.files['/index.html'] = pageOf(frameOf(game.site + deskLink('en'), `sandbox="${sandbox}"`));
    await page.goto(course.origin);
    const frame = page.frameLocator('iframe');
    await passGate(frame);
    await typeChildren(frame, ['Ann']);
    await expect(frame.locator('.desk-reminders')).toContainText(
      backups.warn[sandbox === 'allow-scripts' ? 'refused' : 'framed'],
    );

    await openTab(frame, 'Backups');
    await frame.getByText(backups.open.asText).click();
    await frame.getByLabel(backups.open.text).fill(BACKUP.toString());
    await press(frame, backups.open.read);
    await press(frame, backups.merge.confirm);
    await press(frame, backups.save.button);
    await expect(frame.getByRole('button', { name: 'I have the file' })).toBeVisible();
    await expect(frame.getByText(backups.save.never)).toBeVisible();
    await frame.getByText('Copy it as text').click();
    await expect(frame.getByLabel('save it as')).toHaveValue(/Ann[^]*Аня|Аня[^]*Ann/);
    await openTab(frame, 'Children');
    await expect(namesListed(frame)).toHaveText(['Ann', 'Аня']);

    await openTab(frame, 'Progress');
    await press(frame, 'Print reports');
    await press(frame.getByRole('dialog'), 'Print');
    await expect(frame.getByText('this site blocks printing')).toBeVisible();
    // The browser logs each thing that the sandbox refuses.
    faults.splice(0, Infinity, ...faults.filter((fault) => !/sandbox|CORS|ERR_FAILED/.test(fault)));
  });
}
