import { sample } from '../support/sample';
import { expectScreen, GAMES, linkTo, onward, playUntil, settle } from './support/play';
import { expect, test } from './support/watched';

const hand = (page) => page.locator('.pointer');

/** Presses whatever lies under the fingertip of the guide's hand. */
async function followHand(page) {
  await settle(page);
  const { x, y } = await hand(page).boundingBox();
  await page.mouse.click(x, y);
}

for (const game of sample(GAMES, 2)) {
  test(`${game} opens with a tutorial, once, and it can be skipped`, async ({ page }) => {
    const link = linkTo({ game, players: 'child,bot', seed: undefined });
    await page.goto(link);
    await onward(page, 'start').click();
    await onward(page, 'skip').click();
    await expect(onward(page, 'roll')).toBeVisible();
    await expect(onward(page, 'skip')).toHaveCount(0);
    await page.goto(`${link}&rounds=5`);
    await expect(onward(page, 'roll')).toBeVisible();
  });
}

test('the hand shows an action the first time, and after that only when she is idle', async ({ page }) => {
  await page.clock.install();
  await page.goto(linkTo({ game: 'caps-race', players: 'child,bot', prompts: 'off' }));
  await followHand(page);
  await settle(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await followHand(page);
  await page.clock.runFor(1200);
  await expect(onward(page, 'roll')).toBeVisible();
  await expect(hand(page)).toHaveCount(0);
  await page.clock.runFor(8100);
  await expect(hand(page)).toBeVisible();
});

/** Runs in the page: every letter turns into a blot as soon as it is written. */
function maskWords() {
  new MutationObserver(() => {
    for (const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT); texts.nextNode();)
      if (/\p{L}/u.test(texts.currentNode.data))
        texts.currentNode.data = texts.currentNode.data.replace(/\p{L}/gu, '•');
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

test('with no sound and every word masked, level 1 is answered from the pictures alone', async ({ page }) => {
  await page.addInitScript(maskWords);
  await page.goto(linkTo({ lesson: 'race-pips', players: 'child,bot', level: 1, rounds: 3 }));
  const pipsOf = (picture) => picture.locator('circle[fill="#3b2552"]:visible').count();
  const die = page.locator('.figure .face-die svg');

  await playUntil(page, '[data-example]');
  await settle(page);
  while (await page.locator('.play').count()) {
    expect(await page.locator('body').innerText()).toMatch(/^\P{L}*•\P{L}*$/u);
    if (!(await page.locator('[data-prompt]').count())) {
      await page.locator('.tray [data-play]:not(:disabled)').first().dispatchEvent('click');
    } else if (await page.locator('.step').count()) {
      // She hops while the die has a pip left, and then presses the tick.
      await onward(page, (await pipsOf(die)) > 0 ? 'answer' : 'done').dispatchEvent('click');
    } else {
      const dots = await Promise.all((await onward(page, 'answer').locator('svg').all()).map(pipsOf));
      await onward(page, 'answer')
        .nth(dots.indexOf(await pipsOf(die)))
        .dispatchEvent('click');
    }
    await settle(page);
    await expect(page.locator('[data-mood=think]')).toHaveCount(0);
  }
  await expectScreen(page, 'result');
});
