import { ANYA, BORIS, sitDown } from './support/children';
import {
  expectScreen,
  GAMES,
  linkTo,
  moment,
  onward,
  openMatchSettings,
  playToPrompt,
  playToResult,
  playUntil,
} from './support/play';
import { attemptsOf, savedSession, storedProgress } from './support/storage';
import { expect, test } from './support/watched';
import { button, word } from './support/words';

const STORAGE_FAULTS = {
  refused: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  },
};

for (const [problem, breakStorage] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${problem}, a lesson completes and the adult is told`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto(linkTo({ lesson: 'race-sums', rounds: 2 }));
    await playToResult(page);
    await expect(page.getByRole('alert')).toContainText(word('en', `app:storage.${problem}`));
  });
}

for (const game of GAMES) {
  test(`a reload returns to the same open prompt and the same hint in ${game}`, async ({ page }) => {
    await page.goto(linkTo({ game, players: 'child,child', level: 4, seed: undefined }));
    for (const open of ['[data-prompt]', '[data-prompt] [data-mood=think]']) {
      await playUntil(page, open);
      const before = await moment(page);
      await page.reload();
      expect(await moment(page)).toEqual(before);
    }
  });
}

test('ten more taps, an undo and a reload all leave the same die', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-race', players: 'child,child', prompts: 'off' }));
  await onward(page, 'roll').evaluate((die) => Array.from({ length: 11 }, () => die.click()));
  const rolled = await moment(page);
  expect((await savedSession(page)).log).toHaveLength(1);

  await onward(page, 'cap').click();
  await onward(page, 'roll').waitFor();
  await openMatchSettings(page);
  await button(page, 'en', 'play:label.undo').click();
  expect(await moment(page)).toEqual(rolled);
  await page.reload();
  expect(await moment(page)).toEqual(rolled);
});

test('tapping every answer in turn makes one record, and not a first-try success', async ({ page }) => {
  const [anya] = await sitDown(page, [{ ...ANYA, pinnedLevel: 4 }], { game: 'caps-race', players: 'child,bot' });
  await playToPrompt(page);
  // From the far end of the strip, which lies beyond any roll.
  while (await page.locator('[data-prompt]').count())
    await page.locator('.tray [data-play]:not(:disabled)').last().click();
  await page.reload();
  await onward(page, 'next').waitFor();
  const attempts = await attemptsOf(page, anya);
  expect(attempts).toHaveLength(1);
  expect(attempts[0].outcome).not.toBe('first-try');
});

test('two children who alternate each keep their own history, and a bot credits nobody', async ({ page }) => {
  const children = await sitDown(page, [ANYA, BORIS], { game: 'caps-chase', players: 'child,bot,child', rounds: 5 });
  await playUntil(page, '[data-play=next]');
  await page.reload();
  await playToResult(page);
  const cheered = await page.locator('.place small').allTextContents();

  await page.reload();
  const histories = await Promise.all(children.map((child) => attemptsOf(page, child)));
  expect(histories.map(({ length }) => length)).toEqual(cheered.map((text) => parseInt(text)));
  const indices = histories.flat().map(({ index }) => index);
  expect(indices.sort((a, b) => a - b)).toEqual([...indices.keys()]);
  expect((await storedProgress(page)).children()).toHaveLength(2);
});

test('the next day she finds her sticker and her unfinished match', async ({ page, context }) => {
  await page.goto(linkTo({ rounds: 2 }));
  await button(page, 'en', 'app:say.who').click();
  await button(page, 'en', 'app:newChild').click();
  await onward(page, 'picture').first().click();
  await onward(page, 'age').last().click();
  await onward(page, 'lesson').click();
  await playToResult(page);
  await button(page, 'en', 'app:nextLesson').click();
  await playToPrompt(page);
  const left = await moment(page);
  await page.close();

  const tomorrow = await context.newPage();
  await tomorrow.goto(linkTo({ rounds: 2 }));
  await expectScreen(tomorrow, 'home');
  await expect(tomorrow.locator('.stop [data-done=true]')).toHaveCount(1);
  await onward(tomorrow, 'continue').click();
  await tomorrow.locator('.play').waitFor();
  expect(await moment(tomorrow)).toEqual(left);
});

test('a team’s answers are credited to no one child', async ({ page }) => {
  const children = await sitDown(page, [ANYA, BORIS], { game: 'caps-race', players: 'child,child' });
  await page.goto(linkTo({ players: 'child,child', rounds: 3 }));
  await onward(page, 'game').first().click();
  for (const [seat, { name }] of children.entries()) {
    await page.locator('.seat-card').nth(seat).click();
    await onward(page, 'player').filter({ hasText: name }).click();
  }
  await button(page, 'en', 'app:together').click();
  await playToResult(page);
  await expect(page.locator('.place small')).toHaveCount(1);
  const progress = await storedProgress(page);
  for (const { id } of children) {
    expect(progress.history(id).attempts).toEqual([]);
    expect(progress.history(id).visits.some(({ completed }) => completed)).toBe(true);
  }
});
