import { ANYA, sitDown } from './support/children';
import { laidOut } from './support/layout';
import {
  expectScreen,
  gateDigits,
  linkTo,
  moment,
  onward,
  openMatchSettings,
  passGate,
  playToPrompt,
  playToResult,
  playUntil,
} from './support/play';
import { attemptsOf, savedSession, seedPreferences } from './support/storage';
import { expect, test } from './support/watched';
import { button, word } from './support/words';

const press = (page, key) => button(page, 'en', key).click();

async function resume(page) {
  await press(page, 'app:back');
  await press(page, 'app:continue');
}

test('a real die is entered, and a turn with no move is explained and asks nothing', async ({ page }) => {
  await seedPreferences(page, { realDie: true });
  await page.goto(linkTo({ game: 'caps-race', players: 'child,child', level: 4 }));
  // Both red caps come to 12, and green builds a barrier two circles ahead of them.
  for (const roll of [6, 1, 6, 1, 6, 1, 6, 1]) {
    await onward(page, 'roll')
      .nth(roll - 1)
      .click();
    await onward(page, 'cap').first().click();
    await playUntil(page, '[data-play=roll]');
  }
  const { tallies } = await savedSession(page);
  await onward(page, 'roll').nth(2).click();
  await expect(page.locator('.headline')).toHaveText(word('en', 'caps:say.caps-race.skipped.barrier'));
  await expect(page.getByRole('heading')).toHaveText('Bunny');
  expect((await savedSession(page)).tallies).toEqual(tallies);
});

test('an answer marked "I helped" is recorded as helped', async ({ page }) => {
  const [anya] = await sitDown(page, [ANYA], { game: 'caps-race', players: 'child,bot' });
  await playToPrompt(page);
  await press(page, 'play:label.pause');
  await press(page, 'play:label.helped');
  await playUntil(page, '[data-play=next]');
  expect(await attemptsOf(page, anya)).toMatchObject([{ outcome: 'helped' }]);
});

test('the gate lets through only the numbers that it names in words', async ({ page }) => {
  await page.goto(linkTo({ screen: 'adult' }));
  for (let digit = 0; digit < 3; digit++) await page.getByRole('button', { name: '1' }).click();
  await expect(page.locator('.gate')).toContainText(word('en', 'app:gate.again'));
  await passGate(page);
  await expect(page.locator('.gate')).toHaveCount(0);
  await expectScreen(page, 'adult');
});

test('the gate takes typed digits, and Backspace', async ({ page }) => {
  await page.goto(linkTo({ screen: 'adult' }));
  const digits = await gateDigits(page);
  for (const key of ['0', 'Backspace', ...digits]) await page.keyboard.press(String(key));
  await expect(page.locator('.desk')).toBeVisible();
});

test('an adult hands a seat to a bot and turns the prompts off in the middle of a match', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-race', players: 'child,child', rounds: 4 }));
  await playToPrompt(page);
  await openMatchSettings(page);
  await page.getByRole('button', { name: /^Bunny has left/ }).click();
  await page.getByLabel(word('en', 'settings:prompts')).uncheck();
  await resume(page);
  await playUntil(page, '[data-prompt], body[data-screen=result]');
  await expect(page.locator('.place .name')).toHaveText(['Fox', 'Bunny']);
  await expect(page.locator('.place small')).toHaveCount(0);
});

test('a pause stops the countdown and the minutes', async ({ page }) => {
  await page.clock.install();
  await page.goto(linkTo({ game: 'enchantresses', players: 'child,child', prompts: 'off', challenge: 60 }));
  await playUntil(page, '[data-play=call]');
  const { log } = await savedSession(page);
  await press(page, 'play:label.pause');
  await page.clock.fastForward('02:30');
  await press(page, 'app:continue');
  await expect(page.getByRole('timer')).toBeVisible();
  expect((await savedSession(page)).log).toEqual(log);
  await onward(page, 'call').click();
  expect((await savedSession(page)).seconds).toBeLessThan(150);
});

test('when the minutes are up, the round is finished and the match ends', async ({ page }) => {
  await page.clock.install();
  await page.goto(linkTo({ game: 'caps-race', rules: 'classic', players: 'child,child', prompts: 'off', minutes: 2 }));
  await moment(page);
  await page.clock.fastForward('02:01');
  await onward(page, 'roll').click();
  await expect(page.getByRole('img', { name: word('en', 'play:say.lastRound') })).toBeVisible();
  // Her cap, and then the other child's die and cap.
  expect(await playToResult(page)).toBe(3);
});

test('on a whiteboard every control of the tray and the bar is in the lower half', async ({ page }) => {
  await seedPreferences(page, { whiteboard: true });
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(linkTo({ game: 'caps-race', players: 'team,team', level: 4 }));
  await playToPrompt(page);
  await laidOut(page);
  const tops = await page.getByRole('button').evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
  expect(Math.min(...tops)).toBeGreaterThan(540);
});

test('at the teacher’s pace a finished sum stays until "next" is pressed', async ({ page }) => {
  await page.clock.install();
  await seedPreferences(page, { pace: 'tap', motion: false });
  await page.goto(linkTo({ game: 'caps-race', players: 'team,team', level: 4, motion: undefined }));
  await playUntil(page, '[data-play=next]');
  const shown = await moment(page);
  await page.clock.fastForward('01:00');
  expect(await moment(page)).toEqual(shown);
});

test('a bad setting is named with its allowed values, and stays text', async ({ page }) => {
  await page.goto(linkTo({ lang: 'ru', game: '<b>chess</b>', level: 9 }));
  await expect(page.getByRole('alert')).toContainText(/game.*<b>chess<\/b>.*caps-race.*level.*1, 2, 3, 4, 5, 6/);
});

test('each token of a hand is painted with its own colours', async ({ page }) => {
  await page.goto(linkTo({ game: 'enchantresses', players: 'child,bot', prompts: 'off' }));
  await playUntil(page, '[data-play="token"]');
  const paints = await page.locator('.tray [fill^="url("]').evaluateAll((shapes) =>
    shapes.map((shape) => {
      const name = shape.getAttribute('fill').slice('url('.length, -1);
      return [document, shape.ownerSVGElement].map((root) => root.querySelector(name).innerHTML);
    }),
  );
  expect(new Set(paints.map(([, own]) => own)).size).toBeGreaterThan(1);
  for (const [used, own] of paints) expect(used).toBe(own);
});
