import { sample } from '../support/sample';
import { expectScreen, GAMES, LANGUAGES, linkTo, ONWARD, playToResult } from './support/play';
import { expect, test } from './support/watched';

/** Runs in the page: its clocks and timers go faster, so a motion takes fewer frames but runs to its end. */
function hurry(rate) {
  const { setTimeout, requestAnimationFrame } = window;
  const [now, start] = [performance.now.bind(performance), Date.now()];
  performance.now = () => now() * rate;
  Date.now = () => Math.round(start + performance.now());
  window.setTimeout = (run, delay = 0, ...rest) => setTimeout(run, delay / rate, ...rest);
  window.requestAnimationFrame = (run) => requestAnimationFrame((time) => run(time * rate));
}

/** Runs in the page: a child who watches, and presses nothing that would cut a motion short. */
async function playPatiently(ONWARD) {
  for (let luck = 1; document.body.dataset.screen !== 'result';) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const buttons = document.querySelectorAll(`${ONWARD}:not([data-play=next])`);
    buttons[(luck = (luck * 48271) % 2147483647) % buttons.length]?.click();
  }
}

for (const [place, game] of GAMES.entries()) {
  for (const lang of sample(LANGUAGES, place)) {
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

  test(`a child and a bot play ${game} to the end with motion on`, async ({ page }) => {
    await page.addInitScript(hurry, 8);
    await page.goto(linkTo({ game, players: 'child,bot', level: 4, rounds: 4, motion: 'on' }));
    await expect(page.locator('body')).toHaveAttribute('data-motion', 'on');
    await page.evaluate(playPatiently, ONWARD);
    await expectScreen(page, 'result');
  });
}
