import { seededRng } from '../../src/core/rng';
import { expectScreen, linkTo, ONWARD, onward, playUntil, settle } from './support/play';
import { expect, test } from './support/watched';

test.use({ hasTouch: true });

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** Time then passes only when a test says so, however slow the machine. */
async function openStopped(page, settings) {
  await page.clock.install();
  await page.goto(linkTo(settings));
  await settle(page);
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** All that a tap could change. A button's rest is not part of it. */
const screenOf = (page) =>
  page.evaluate(() => [
    document.body.dataset.screen,
    document.querySelector('#app').innerText,
    document.querySelectorAll('button').length,
    Object.entries(localStorage).sort().join(),
  ]);

/** Runs in the page: plays on until a press would be of a kind not yet `seen`, and marks its button. */
async function playToNewPress({ seen, luck, ONWARD }) {
  for (let before = ''; document.body.dataset.screen !== 'result';) {
    luck = (luck * 16807) % 2147483647;
    const buttons = [...document.querySelectorAll(`${ONWARD}:not([data-play=skip], [data-play=count])`)];
    const button = buttons[luck % buttons.length];
    const kind = `${before} ${button.dataset.play}`;
    if (!seen.includes(kind)) {
      button.dataset.marked = '';
      return kind;
    }
    before = button.dataset.play;
    button.click();
    await new Promise((resolve) => {
      // The clock is stopped, so the page is given its turn by a message.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  }
  return null;
}

for (const [game, players] of [
  ['enchantresses', 'child,child,child'],
  ['caps-race', 'child,child'],
]) {
  test(`in ${game}, a second tap on the same spot, 0.1 to 1 s after any kind of press, does nothing`, async ({
    page,
  }) => {
    await openStopped(page, { game, players, level: 2, rounds: 3 });
    const rng = seededRng(4);
    const seen = [];
    for (;;) {
      const kind = await page.evaluate(playToNewPress, { seen, luck: rng.int(1, 99_999), ONWARD });
      if (kind === null) break;
      seen.push(kind);
      const spot = await centreOf(page.locator('[data-marked]'));
      await page.locator('[data-marked]').evaluate((button) => delete button.dataset.marked);
      await page.touchscreen.tap(...spot);
      const after = await screenOf(page);
      for (const wait of [100, 900]) {
        await page.clock.runFor(wait);
        await page.touchscreen.tap(...spot);
        await page.mouse.click(...spot);
        expect(await screenOf(page), `after${kind}`).toEqual(after);
      }
      await page.clock.runFor(2400);
    }
    expect(seen.length).toBeGreaterThan(5);
  });
}

test('a second tap does not pass through the menus either', async ({ page }) => {
  await openStopped(page, {});
  for (const kind of ['lesson', 'player']) {
    const spot = await centreOf(onward(page, kind).first());
    await page.touchscreen.tap(...spot);
    await expectScreen(page, 'setup');
    const after = await screenOf(page);
    await page.clock.runFor(1000);
    await page.touchscreen.tap(...spot);
    expect(await screenOf(page)).toEqual(after);
    await page.clock.runFor(1200);
  }
});

test('a call that comes just too late presses nothing else', async ({ page }) => {
  await page.clock.install();
  await page.goto(linkTo({ game: 'enchantresses', players: 'child,child,child', level: 4, challenge: 60 }));
  await playUntil(page, '[data-play=call]');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 20_000));
  const spots = await Promise.all((await onward(page, 'call').all()).map(centreOf));
  while (await onward(page, 'call').count()) await page.clock.runFor(900);
  const after = await screenOf(page);
  for (const spot of spots) await page.touchscreen.tap(...spot);
  expect(await screenOf(page)).toEqual(after);
});

test('a hand stays hidden while a child drums on its button, and opens at a tap of its own', async ({ page }) => {
  await openStopped(page, { game: 'enchantresses', players: 'child,child', prompts: 'off' });
  const spot = await centreOf(onward(page, 'roll'));
  for (let taps = 0; taps < 6; taps++) {
    await page.touchscreen.tap(...spot);
    await page.clock.runFor(700);
  }
  await expect(page.locator('.aside')).toHaveCount(0);
  await page.clock.runFor(600);
  await page.touchscreen.tap(...spot);
  await expect(page.locator('.aside')).toBeVisible();
});

test('no answer wears a focus ring until a key is pressed', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-race', level: 4 }));
  await playUntil(page, '[data-prompt]');
  await expect(page.locator('.tray :focus')).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.tray :focus')).toHaveCSS('outline-style', 'solid');
});
