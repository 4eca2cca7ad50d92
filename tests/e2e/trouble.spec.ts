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

test('a locked link starts afresh once its match has failed twice at one point', async ({ page, faults }) => {
  await page.goto(linkTo({ game: 'caps-race', players: 'child,bot', lock: 'on' }));
  await playToPrompt(page);
  await page.getByRole('button', { name: 'Pause' }).click();
  const key = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.includes('/match:'));
    const match = JSON.parse(localStorage.getItem(key));
    // It still opens, but the table finds nobody for the second seat.
    match.session.seating = [0, 7];
    localStorage.setItem(key, JSON.stringify(match));
    return key;
  });
  const stored = (name) => page.evaluate((name) => localStorage.getItem(name), name);
  const aside = key.replace('/match:', '/damaged-match:');

  await page.reload();
  await expect(onward(page, 'retry')).toBeVisible();
  expect(await stored(aside)).toBeNull();
  await page.reload();
  await onward(page, 'retry').click();
  await expect(onward(page, 'roll')).toBeVisible();
  expect(await stored(key)).toBeNull();
  expect(JSON.parse(await stored(aside)).session.seating).toEqual([0, 7]);
  faults.length = 0;
});

test('however often its board fails to download, a match resumes', async ({ page, faults }) => {
  await page.goto(linkTo({ game: 'caps-race', players: 'child,bot', level: 4, lock: 'on' }));
  await playToPrompt(page);
  const asked = await moment(page);
  await page.route('**/scene-*.js', (route) => route.abort());
  for (let reloads = 0; reloads < 3; reloads++) {
    await page.reload();
    await expect(onward(page, 'retry')).toBeVisible();
  }

  await page.unrouteAll();
  await onward(page, 'retry').click();
  await page.locator('.play').waitFor();
  expect(await moment(page)).toEqual(asked);
  faults.length = 0;
});
