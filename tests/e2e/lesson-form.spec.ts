import { readFileSync } from 'node:fs';
import { sample } from '../support/sample';
import { axeFaults } from './support/axe';
import { openDesk, openTab, press, typeChildren } from './support/desk';
import { expectScreen, LANGUAGES, linkTo, playToResult, settle } from './support/play';
import { expect, test } from './support/watched';
import { word } from './support/words';

async function openForm(page, lang = 'en') {
  await openDesk(page, lang);
  await openTab(page, word(lang, 'lesson-form:page'));
}

const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });

const openFile = (page, buffer) =>
  page.getByLabel('Open a lesson file').setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });

async function downloadLesson(page) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the lesson file' }).click();
  return readFileSync(await (await download).path());
}

test('a lesson made in the form plays from its link, and its file opens in the form again', async ({ page }) => {
  await openForm(page);
  await choose(page, 'Start from', 'A new lesson');
  await choose(page, 'Game', word('en', 'app:say.game.caps-chase'));
  await choose(page, 'Level', word('en', 'desk:levels.4'));
  await page.getByRole('checkbox', { name: word('en', 'reports:skills.subtract.name') }).check();
  await choose(page, 'Children', '2');
  await choose(page, 'Robots', '0');
  await page.getByRole('textbox', { name: 'Title (Русский)' }).pressSequentially('<b>Наш</b> урок');
  await choose(page, 'Language', 'Русский');
  await expect(page.frameLocator('.lesson-preview iframe').getByText('<b>Наш</b> урок').first()).toBeVisible();

  const file = await downloadLesson(page);
  const made = { game: 'caps-chase', level: 4, skills: ['subtract'], players: ['child', 'child'], language: 'ru' };
  expect(JSON.parse(file.toString())).toMatchObject(made);
  const link = await page.getByRole('textbox', { name: 'Link to the lesson' }).inputValue();

  await openForm(page);
  await openFile(page, file);
  await expect(page.getByRole('textbox', { name: 'Title', exact: true })).toHaveValue('<b>Наш</b> урок');
  expect(await downloadLesson(page)).toEqual(file);

  await page.goto(`${link}&motion=off&sound=off&seed=1&rounds=2`);
  await playToResult(page);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
});

test('the preview plays to the end and records nothing', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openForm(page);
  await choose(page, word('en', 'app:options.roundLimit'), '1 round');
  await expect(page.locator('.lesson-preview iframe')).toHaveAttribute('src', /custom=/);
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  const preview = page.frameLocator('.lesson-preview iframe');
  await playToResult(preview);
  await expectScreen(preview, 'result');
  expect(await stored()).toEqual(before);
});

test('a bad file names its field and changes nothing, and a changed lesson outlasts a reload and can be set', async ({
  page,
}) => {
  await openForm(page);
  const title = page.getByRole('textbox', { name: 'Title (English)' });
  await title.fill('Mine');
  await openFile(page, Buffer.from('{"id": "a", "game": "caps-race", "level": 9}'));
  await expect(page.getByRole('alert')).toContainText('“level” cannot be 9. Allowed: 1, 2, 3, 4, 5, 6');
  await expect(title).toHaveValue('Mine');

  await openForm(page);
  await expect(title).toHaveValue('Mine');
  await typeChildren(page, ['Ann']);
  await press(page, 'Edit: Ann');
  await choose(page, 'Next lesson', '★ 1. Mine');
  await press(page, 'Save');
  await page.goto(linkTo({ game: 'caps-race', players: 'child,bot' }));
  await press(page, 'Ann');
  await expectScreen(page, 'play');
  await page.goto(linkTo({}));
  await expect(page.getByRole('button', { name: 'Next lesson' })).toContainText('Mine');
});

for (const lang of sample(LANGUAGES)) {
  test(`the lesson form passes axe and fits a phone in ${lang}`, async ({ page }) => {
    await page.setViewportSize({ width: 367, height: 666 });
    await openForm(page, lang);
    await settle(page.frameLocator('.lesson-preview iframe'));
    await page.locator('.lesson-form summary').click();
    expect(await axeFaults(page)).toEqual([]);
    expect(await page.locator('.desk-body').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
}
