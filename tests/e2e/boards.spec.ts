import { board, boardPrint, finishedPrint, nextFrames } from './support/canvas';
import { BOARD_READY, BYTE_BUDGET, bytesAskedForBy, timeOfMark } from './support/loading';
import { GAMES, linkTo, onward, playUntil, settle } from './support/play';
import { expect, test } from './support/watched';

const RACE = { game: 'caps-race', players: 'child,bot' };

for (const game of GAMES) {
  test(`${game} is playable within the byte budget`, async ({ page }) => {
    await page.goto(`?game=${game}&players=child,bot&lang=ru`);
    const bytes = await bytesAskedForBy(page, await timeOfMark(page, BOARD_READY));
    expect(bytes).toBeGreaterThan(BYTE_BUDGET / 3);
    expect(bytes).toBeLessThanOrEqual(BYTE_BUDGET);
  });
}

test('the home screen loads no Phaser', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  const read = async (url) => (await page.request.get(url)).text();
  const hasPhaser = async () =>
    (await Promise.all(scripts.map(read))).some((text) => text.includes('Core Plugins missing'));
  await page.goto('?lang=ru', { waitUntil: 'networkidle' });
  await settle(page);
  expect(await hasPhaser()).toBe(false);
  await onward(page, 'game').first().click();
  await expect.poll(hasPhaser).toBe(true);
});

test('a font that arrives after the board ends up in its numerals', async ({ page }) => {
  let letFontsIn;
  const gate = new Promise((resolve) => (letFontsIn = resolve));
  await page.route('**/*.woff2', (route) => gate.then(() => route.continue()));
  await page.goto(linkTo({ ...RACE, lang: 'ru' }), { waitUntil: 'commit' });
  await settle(page);
  const early = await boardPrint(page);
  letFontsIn();
  const late = await finishedPrint(page);
  expect(late).not.toBe(early);
  expect(await page.evaluate(() => document.fonts.check('800 16px Nunito', '0123456789 Ёё Йй Щщ'))).toBe(true);

  // A board of another size has all its numerals painted afresh, with the font there from the start.
  await page.setViewportSize({ width: 900, height: 700 });
  await page.reload();
  await settle(page);
  await finishedPrint(page);
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect.poll(() => boardPrint(page)).toBe(late);
});

/** The share of a part of the page that the canvas paints bright red, and the steepest step between two pixels there. */
const lookAt = (page, area) =>
  board(page).evaluate((canvas, { x, y, width, height }) => {
    const box = canvas.getBoundingClientRect();
    const inPixels = [x - box.x, y - box.y, width, height].map((side) => (side * canvas.width) / box.width);
    const { data } = canvas.getContext('2d').getImageData(...inPixels);
    let [red, step] = [0, 0];
    for (let at = 4; at < data.length; at += 4) {
      if (data[at] > 200 && data[at + 1] < 130) red++;
      step = Math.max(step, Math.abs(data[at + 1] - data[at - 3]));
    }
    return { red: red / (data.length / 4), step };
  }, area);

for (const ratio of [1, 1.25, 2, 3]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, hasTouch: true, viewport: { width: 462, height: 666 } });

    test('the board is sharp, and a tap moves the cap that is drawn under it', async ({ page }) => {
      await page.goto(linkTo({ ...RACE, prompts: 'off', seed: 2 }));
      await playUntil(page, '.spot[data-play="cap"] ~ .spot');
      await nextFrames(page);
      const { width } = await board(page).boundingBox();
      expect(await board(page).evaluate((canvas) => canvas.width)).toBe(Math.round(width * ratio));

      const cap = await page.locator('.spot').last().boundingBox();
      const before = await lookAt(page, cap);
      expect(before.red).toBeGreaterThan(0.08);
      expect(before.step).toBeGreaterThan(150);
      await page.touchscreen.tap(cap.x + cap.width / 2, cap.y + cap.height / 2);
      await expect.poll(async () => (await lookAt(page, cap)).red).toBeLessThan(before.red / 3);
    });
  });
}

test('the board needs no WebGL, and returns when its canvases are lost and restored during scoring', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      window.canvases.add(this);
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    };
  });
  const tell = (type) =>
    page.evaluate((type) => {
      for (const canvas of window.canvases) {
        canvas.getContext('2d').reset();
        canvas.dispatchEvent(new Event(type));
      }
    }, type);

  await page.goto(linkTo({ lesson: 'potion-strengths', players: 'child,bot' }));

  await playUntil(page, '[data-prompt="add"], [data-prompt="count-on"]');
  const before = await finishedPrint(page);
  await tell('contextlost');
  expect(await boardPrint(page)).toBe(0);
  await tell('contextrestored');
  await expect.poll(() => boardPrint(page)).toBe(before);
});

for (const game of GAMES) {
  test(`nothing in ${game} animates when the system asks for reduced motion`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(linkTo({ game, players: 'child,child', prompts: 'off', motion: undefined }));
    await settle(page);
    const waiting = await finishedPrint(page);
    expect(await boardPrint(page)).toBe(waiting);

    // Each step of the turn may replace the picture once, where motion would draw it many times over.
    await page.evaluate(() => {
      const seen = (window.seen = { frames: new Set(), changes: 0, animations: 0 });
      const context = document.querySelector('.board canvas').getContext('2d');
      context.clearRect = (...area) => {
        seen.frames.add(document.timeline.currentTime);
        CanvasRenderingContext2D.prototype.clearRect.apply(context, area);
      };
      new MutationObserver(() => {
        seen.changes++;
        seen.animations += document.getAnimations().length;
      }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
    await onward(page, 'roll').click();
    await settle(page);
    expect(await boardPrint(page)).not.toBe(waiting);
    const { frames, changes, animations } = await page.evaluate(() => ({
      ...window.seen,
      frames: window.seen.frames.size,
    }));
    expect(frames).toBeLessThanOrEqual(2 * changes);
    expect(animations).toBe(0);
  });
}

for (const game of GAMES) {
  test(`the moving pieces of ${game} leave no trails`, async ({ page }) => {
    await page.goto(linkTo({ game, players: 'child,bot', prompts: 'off', motion: undefined }));
    await onward(page, 'roll').click();
    await playUntil(page, '.spot[data-play="roll"]');
    await page.evaluate(() => document.fonts.ready);
    let patched;
    await expect.poll(async () => patched === (patched = await boardPrint(page)), { intervals: [3000] }).toBe(true);
    // A restored canvas is drawn whole.
    await board(page).dispatchEvent('contextrestored');
    expect(await boardPrint(page)).toBe(patched);
  });
}
