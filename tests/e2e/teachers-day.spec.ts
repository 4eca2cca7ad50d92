import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { saveLesson } from '../../src/progress/lesson-edits';
import { savePlan } from '../../src/planning/plans';
import { changeRoutine } from '../../src/planning/routine';
import { device, visit } from '../unit/progress/support';
import { axeFaults } from './support/axe';
import {
  BRIEF,
  downloaded,
  install,
  openDesk,
  openTab,
  press,
  storedText,
  storeOf,
  typeChildren,
} from './support/desk';
import { expectScreen, linkTo, onward, passGate, playToPrompt, playToResult } from './support/play';
import { expect, test } from './support/watched';

const NAMES = ['Ann', 'Ben', 'Cal', 'Dot'];

test('a new teacher plans a term, hands it in, and calls the group up with a clicker', async ({ page }) => {
  await page.clock.setFixedTime('2026-09-03T09:00');
  await openDesk(page);
  await typeChildren(page, NAMES);
  await openTab(page, 'Plan');
  await page.getByLabel('First day').fill('2026-09-01');
  await press(page, 'Make a plan');
  const planned = await page.locator('.plan-row[aria-current=date] strong').innerText();
  expect(await axeFaults(page)).toEqual([]);

  await openTab(page, 'Print');
  for (const [button, part, text] of [
    ['Word: Calendar plan', 'word/document.xml', planned],
    ['Excel: The group’s checks', 'xl/sharedStrings.xml', 'Dot'],
    ['Word: Worksheets', 'word/document.xml', '<w:drawing>'],
  ])
    expect(strFromU8(unzipSync((await downloaded(page, button)).buffer)[part])).toContain(text);

  await openTab(page, 'Today');
  await expect(page.locator('.today-next strong')).toHaveText(NAMES.map(() => planned));
  for (const name of ['Cal', 'Dot']) await page.getByLabel(`Away: ${name}`).check();
  await press(page, 'With the whole group');
  await press(page, 'Activity');
  await page.getByRole('combobox', { name: 'Activity' }).selectOption({ label: 'The recipe' });
  expect(await axeFaults(page)).toEqual([]);
  await press(page, 'Put it up');

  const called = page.locator('.room-call p');
  await onward(page, 'start').waitFor();
  const first = await called.innerText();
  await page.keyboard.press('PageDown');
  await page.locator('[data-prompt]').waitFor();
  expect(await axeFaults(page)).toEqual([]);
  await page.keyboard.press('PageDown');
  await onward(page, 'next').waitFor();
  await page.keyboard.press('PageDown');
  const second = first === 'Ann' ? 'Ben' : 'Ann';
  await expect(called).toHaveText(second);

  await page.reload();
  await expect(called).toHaveText(second);
  await playToResult(page);
  const store = await storeOf(page);
  const answered = store.children().filter(({ id }) => store.history(id).attempts.length > 0);
  expect(answered.map(({ name }) => name)).toEqual([second]);
});

test('a group goes on with its lesson after a break', async ({ page }) => {
  await openDesk(page);
  await typeChildren(page, NAMES);
  await openTab(page, 'Today');
  await press(page, 'With the whole group');
  await press(page, 'Lesson');
  await press(page, 'Put it up');
  await playToPrompt(page);
  const question = await page.locator('.caption').textContent();
  await press(page, 'Finish');
  await press(page, 'Continue');
  await expect(page.locator('.caption')).toHaveText(question);
});

test('after a lesson with no game, the next has a robot, and leaving it does not hide the day’s check', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-09-03T09:00');
  const store = device();
  store.addChild({ avatar: 'wolf', name: 'Ann', age: 5, nextLesson: 'brief' }, 'ann');
  saveLesson(store, BRIEF);
  const term = { weekdays: [4], from: '2026-09-03', to: '2026-09-30', holidays: [], age: 5 };
  savePlan(store, '', { ...term, entries: [{ kind: 'check', id: 'check' }], deleted: false });
  await install(page, store);
  await openDesk(page);
  await press(page, 'Play: Ann');
  await playToResult(page);
  await press(page, 'Next lesson');
  await expectScreen(page, 'play');
  expect(await storedText(page)).toContain('gentle');
  await press(page, 'Pause');
  await press(page, 'Home');
  await expect(page.locator('.hero')).toHaveCount(2);
  await expect(onward(page, 'check')).toBeVisible();
});

test('what packages are made from holds no document writer, plan or room', () => {
  const [site, kit] = ['app.js', 'kit.js'].map((file) => readFileSync(`dist/site/portable/${file}`, 'utf8'));
  const marks = ['wordprocessingml', 'plan-weekdays', 'room-bar', 'homework-sheet', 'family-days', 'Физминутка'];
  expect([site, kit].map((code) => marks.filter((mark) => code.includes(mark)))).toEqual([marks, []]);
});

test('homework goes home without her name, and comes back once', async ({ page, browser, baseURL }) => {
  const store = device();
  for (const name of NAMES)
    store.addChild({ avatar: name === 'Ann' ? 'wolf' : 'cat', name, group: name === 'Ann' ? 'A' : name, age: 5 }, name);
  saveLesson(store, BRIEF);
  await install(page, store);
  await openDesk(page);
  await press(page, 'Make links');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Families cannot open these links at home');
  await dialog.getByLabel('Lesson').selectOption({ label: '★ 2. Brief' });
  await press(dialog, 'Make links');
  const sent = await dialog.getByLabel('Ann · Brief').inputValue();
  await page.keyboard.press('Escape');

  const home = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await home.goto(`${sent}&motion=off&sound=off`);
  await expect(home.getByRole('heading', { name: 'Wolf' })).toBeVisible();
  await playToResult(home);
  await press(home, 'Send to the teacher');
  const returned = await home.getByLabel('The link for the teacher').inputValue();
  expect(await home.evaluate(() => JSON.stringify(localStorage))).not.toContain('Ann');
  await home.goto(returned);
  await expect(home.getByText('Parents: send the link to the teacher')).toBeVisible();
  await home.close();

  await page.getByLabel('Paste the links').fill(`Hello! ${returned}.`);
  await press(page, 'Add to the records');
  await expect(page.getByText('“Brief”: 1 answer added.')).toBeVisible();
  await page.goto(returned);
  await expect(page.getByText('already in the record')).toBeVisible();
  expect((await storeOf(page)).history('Ann').attempts).toHaveLength(1);
});

test('when her minutes are used the guide says goodbye, a sibling may play, and only an adult adds more', async ({
  page,
}) => {
  const store = device();
  for (const name of ['Ann', 'Ben']) store.addChild({ avatar: name === 'Ann' ? 'wolf' : 'cat', name }, name);
  changeRoutine(store, 'Ann', { minutes: 10 });
  store.saveVisit(visit('Ann', { at: Date.now() / 1000, seconds: 600 }));
  await install(page, store);
  await page.goto(linkTo({ game: 'caps-race' }));
  await press(page, 'Ann');
  await expect(page.getByRole('heading')).toHaveText('That is all for today. See you next time!');
  await expect(page.locator('[data-play]')).toHaveText(['Ben']);
  expect(await axeFaults(page)).toEqual([]);
  await press(page, 'For grown-ups');
  await passGate(page);
  await press(page, '10 more minutes today');
  await expectScreen(page, 'play');

  await openDesk(page);
  await expect(page.locator('.family-days [data-played=true]')).toHaveCount(1);
  expect(await page.locator('.desk').innerText()).not.toMatch(/\b(group|merge|plan)/i);
  expect(await axeFaults(page)).toEqual([]);
  await press(page, 'Print the portfolio');
  await expect(page.locator('.portfolio dd').first()).toHaveText('1');
});
