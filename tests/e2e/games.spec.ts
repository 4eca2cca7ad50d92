import { expectScreen, GAMES, LANGUAGES, linkTo, playToResult } from './support/play';
import { expect, test } from './support/watched';

for (const game of GAMES) {
  for (const lang of LANGUAGES) {
    test(`two children play ${game} to the end in ${lang}`, async ({ page, baseURL }) => {
      const origins = new Set();
      page.on('request', (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin));
      await page.goto(linkTo({ game, lang, players: 'child,child' }));
      await playToResult(page);
      await expectScreen(page, 'result');
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
      expect([...origins]).toEqual([new URL(baseURL).origin]);
    });
  }
}
