import { seededRng } from '../../src/core/rng';
import { IS_FULL } from '../support/sample';
import { frameOf, pageOf, test as hosted } from './support/hosts';
import { expectScreen, GAMES, linkTo, ONWARD, settle } from './support/play';
import { expect, test } from './support/watched';

for (const game of GAMES) {
  test(`${game} is finished by keyboard alone, and the focus is never lost`, async ({ page }) => {
    await page.goto(linkTo({ game, players: 'child,child', level: 4, rounds: IS_FULL ? 2 : 1 }));
    const rng = seededRng(25);
    await settle(page);
    while ((await page.locator('body').getAttribute('data-screen')) !== 'result') {
      await expect(page.locator(`.tray ${ONWARD}:focus`)).toHaveCount(1);
      if (rng.int(0, 1) === 1) await page.keyboard.press('ArrowRight');
      await page.keyboard.press(rng.int(0, 1) === 1 ? 'Enter' : 'Space');
      await settle(page);
    }
    await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
    await page.keyboard.press('Enter');
    await expectScreen(page, 'play');
  });
}

test('a screen reader is given the position, and hears what happened', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-race', players: 'child,bot', prompts: 'off' }));
  const board = page.getByRole('region', { name: 'The board' });
  await expect(board).toContainText('Robot. Caps in the yard: 2.');
  await page.getByRole('button', { name: 'Roll the die' }).press('Enter');
  await page.getByRole('button', { name: 'Bring a new cap out' }).press('Enter');
  await expect(board).toContainText(/Robot: a cap on circle \d/);
  await expect(page.locator('.talk [aria-live]')).toContainText(/Robot: \d hops?\..*roll the die!/);
});

hosted('Tab leaves the frame', async ({ page, hostSite }) => {
  const game = await hostSite();
  const frame = frameOf(game.site + linkTo({ game: 'caps-race', players: 'child,bot' }));
  const school = await hostSite({ '/index.html': pageOf(`<button>Before</button>${frame}<button>After</button>`) });
  await page.goto(school.origin);
  await settle(page.frameLocator('iframe'));
  await page.getByRole('button', { name: 'Before' }).focus();
  // Pause, "say it again" and the die lie between.
  for (let tab = 0; tab < 4; tab++) await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'After' })).toBeFocused();
});
