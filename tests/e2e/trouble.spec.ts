import { linkTo, moment, onward, playToPrompt } from './support/play';
import { expect, test } from './support/watched';

test('a part of the game that fails to download is offered again', async ({ page, faults }) => {
  await page.goto(linkTo({}));
  await onward(page, 'game').first().waitFor();
  await page.route('**/*.js', (route) => route.abort());
  await onward(page, 'game').first().click();
  await onward(page, 'start').click();
  await expect(onward(page, 'retry')).toBeVisible();
  faults.length = 0;

  await page.unrouteAll();
  await onward(page, 'retry').click();
  await playToPrompt(page);
  await expect(page.locator('[data-prompt]')).toBeVisible();
});

test('an unexpected error shows a friendly screen, and the match resumes', async ({ page, faults }) => {
  await page.goto(linkTo({ game: 'caps-race', players: 'child,bot', level: 4 }));
  await playToPrompt(page);
  const asked = await moment(page);
  await page.evaluate(() => {
    Date.now = () => {
      throw new Error('Surprise');
    };
    document.querySelector('.tray [data-play]:not(:disabled)').click();
  });
  await expect(page.getByRole('heading')).toHaveText('Oops! Let’s try again.');
  expect(faults.join()).toContain('Surprise');
  faults.length = 0;
  await onward(page, 'retry').click();
  await page.locator('.play').waitFor();
  expect(await moment(page)).toEqual(asked);
});

test('a damaged match is set aside whole, and play starts afresh', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-race', players: 'child,bot' }));
  await playToPrompt(page);
  await page.getByRole('button', { name: 'Pause' }).click();
  const damaged = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.includes('/match:'));
    localStorage.setItem(key, localStorage.getItem(key).replace('"roll"', '"fly"'));
    return localStorage.getItem(key);
  });
  await page.reload();
  await onward(page, 'retry').click();
  await expect(onward(page, 'roll')).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
});
