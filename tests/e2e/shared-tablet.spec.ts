import { ANYA, BORIS, sitDown } from './support/children';
import { linkTo, onward } from './support/play';
import { expect, test } from './support/watched';
import { button } from './support/words';

const LINK = { game: 'caps-race', players: 'child,child', seed: 1, lang: 'en' };

test('a match that one child left is hers alone: no reload and no guest takes it up', async ({ page }) => {
  await sitDown(page, [ANYA, BORIS], LINK);
  await page.reload();
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'play');

  await page.goto(linkTo({ lang: 'en' }));
  await expect(onward(page, 'continue')).toBeVisible();
  await page.locator('.home-child').click();
  await button(page, 'en', 'app:guest').click();
  await expect(onward(page, 'lesson')).toBeVisible();
  await expect(onward(page, 'continue')).toHaveCount(0);

  await page.goto(linkTo(LINK));
  await expect(onward(page, 'player').first()).toBeVisible();
  await page.reload();
  await expect(onward(page, 'player').first()).toBeVisible();
});
