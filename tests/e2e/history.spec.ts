import { ANYA, sitDown } from './support/children';
import { expectScreen, linkTo, onward, playToResult, playUntil, settle } from './support/play';
import { storedProgress } from './support/storage';
import { expect, test } from './support/watched';
import { button } from './support/words';

test('Back pauses play, then goes home, and only then leaves the site', async ({ page }) => {
  await page.goto(linkTo({}));
  await onward(page, 'game').first().click();
  await onward(page, 'start').click();
  await expectScreen(page, 'play');
  await settle(page);
  await page.goBack();
  await expect(page.locator('.pause')).toBeVisible();
  await page.goBack();
  await expect(onward(page, 'continue')).toBeVisible();
  await page.evaluate(() => history.back());
  await page.waitForURL('about:blank');
});

test('a reloaded result stays, and the next lesson keeps the same children', async ({ page }) => {
  await sitDown(page, [ANYA, { avatar: 'cat', name: 'Boris Petrov' }], { lesson: 'race-pips', players: 'child,child' });
  await playToResult(page);
  const podium = await page.locator('.podium').innerText();
  await page.reload();
  await expectScreen(page, 'result');
  expect(await page.locator('.podium').innerText()).toBe(podium);
  await button(page, 'en', 'app:nextLesson').click();
  await expectScreen(page, 'play');
  await playToResult(page);
  expect((await page.locator('.place .name').allInnerTexts()).sort()).toEqual([ANYA.name, 'Boris']);
});

test("a guest's sticker follows her to a new picture, and a lesson keeps her unfinished game", async ({ page }) => {
  await page.goto(linkTo({ lesson: 'race-pips' }));
  await playToResult(page);
  await button(page, 'en', 'play:label.itWasMe').click();
  await button(page, 'en', 'app:newChild').click();
  await onward(page, 'picture').first().click();
  await onward(page, 'age').first().click();
  await expectScreen(page, 'home');
  const progress = await storedProgress(page);
  const [{ id }] = progress.children();
  expect(progress.completedLessons(id)).toEqual(['race-pips']);
  expect(progress.history(id).attempts.length).toBeGreaterThan(2);

  for (const choice of ['game', 'lesson']) {
    await onward(page, choice).last().click();
    await onward(page, 'start').click();
    await playUntil(page, '[data-play=roll]');
    await button(page, 'en', 'play:label.pause').click();
    await button(page, 'en', 'app:home').click();
  }
  await onward(page, 'game').last().click();
  await expect(onward(page, 'continue')).toBeVisible();
});
