import { sample } from '../support/sample';
import { board, boardPrint, finishedPrint, spotBox, tapSpot, untilStill } from './support/canvas';
import { BOARD_READY, BYTE_BUDGET, bytesAskedForBy, timeOfMark } from './support/loading';
import { GAMES, linkTo, onward, playToPrompt, playUntil, settle } from './support/play';
import { expect, test } from './support/watched';

const RACE = { game: 'caps-race', players: 'child,bot' };

for (const game of sample(GAMES, 2)) {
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
  // A screenshot would wait for the font.
  const picture = () => board(page).evaluate((canvas) => canvas.toDataURL());
  await page.waitForFunction(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('robot')));
  await untilStill(page);
  const early = await picture();
  letFontsIn();
  await finishedPrint(page);
  const late = await picture();
  expect(late === early).toBe(false);
  expect(await page.evaluate(() => document.fonts.check('800 16px Nunito', '0123456789 Ёё Йй Щщ'))).toBe(true);

  await page.reload();
  await settle(page);
  await finishedPrint(page);
  expect((await picture()) === late).toBe(true);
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

for (const ratio of sample([1, 1.25, 2, 3], 1)) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, hasTouch: true, viewport: { width: 462, height: 666 } });

    test('the board is sharp, and a tap moves the cap that is drawn under it', async ({ page }) => {
      await page.goto(linkTo({ ...RACE, prompts: 'off', seed: 2, renderer: 'canvas' }));
      await playUntil(page, '[data-play="cap"]:enabled ~ [data-play="cap"]');
      const label = await onward(page, 'cap').last().getAttribute('aria-label');
      const spot = `circle:${/\d+/.exec(label)[0]}`;
      const cap = await spotBox(page, spot);
      const { width } = await board(page).boundingBox();
      expect(await board(page).evaluate((canvas) => canvas.width)).toBe(Math.round(width * ratio));

      const before = await lookAt(page, cap);
      expect(before.red).toBeGreaterThan(0.08);
      expect(before.step).toBeGreaterThan(150);
      await tapSpot(page, spot);
      await expect.poll(async () => (await lookAt(page, cap)).red).toBeLessThan(before.red / 3);
    });
  });
}

const SCORING = { lesson: 'potion-strengths', players: 'child,bot' };

test('WebGL in software is passed over for the canvas renderer', async ({ page }) => {
  await page.goto(linkTo(RACE));
  await expect(board(page)).toHaveAttribute('data-renderer', 'canvas');
});

test('under WebGL, the picture returns when the context is lost and restored during scoring', async ({ page }) => {
  await page.goto(linkTo({ ...SCORING, renderer: 'webgl' }));
  await playToPrompt(page);
  await expect(board(page)).toHaveAttribute('data-renderer', 'webgl');
  const before = await finishedPrint(page);
  await board(page).evaluate((canvas) => {
    window.gpu = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
    window.gpu.loseContext();
  });
  await expect.poll(() => boardPrint(page)).not.toBe(before);
  await page.evaluate(() => window.gpu.restoreContext());
  await expect.poll(() => boardPrint(page)).toBe(before);
});

test('with no WebGL at all, the picture returns when its canvases are lost and restored', async ({ page }) => {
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
      const canvases = [...window.canvases];
      for (const canvas of canvases) canvas.getContext('2d').reset();
      for (const canvas of canvases) canvas.dispatchEvent(new Event(type));
    }, type);

  await page.goto(linkTo({ ...SCORING, renderer: 'webgl' }));
  await playToPrompt(page);
  const before = await finishedPrint(page);
  await tell('contextlost');
  expect(await boardPrint(page)).not.toBe(before);
  await tell('contextrestored');
  await expect.poll(() => boardPrint(page)).toBe(before);
});

/** Rolls the die, and returns how many different pictures the board shows until it is still again. */
async function picturesOfRoll(page) {
  await settle(page);
  await finishedPrint(page);
  await board(page).evaluate((canvas) => {
    const context = canvas.getContext('2d');
    const thumbnail = Object.assign(document.createElement('canvas'), { width: 200, height: 200 });
    Object.assign(window, { pictures: new Set(), drawn: 0, animations: 0 });
    context.clearRect = (...area) => {
      thumbnail.getContext('2d').reset();
      thumbnail.getContext('2d').drawImage(canvas, 0, 0, 200, 200);
      window.pictures.add(thumbnail.toDataURL());
      window.animations += document.getAnimations().length;
      window.drawn++;
      CanvasRenderingContext2D.prototype.clearRect.apply(context, area);
    };
  });
  await onward(page, 'roll').click();
  await settle(page);
  await finishedPrint(page);
  return page.evaluate('pictures.size');
}

const thumbnail = (page) =>
  board(page).evaluate((canvas) => {
    const context = new OffscreenCanvas(24, 24).getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(canvas, 0, 0, 24, 24);
    return [...context.getImageData(0, 0, 24, 24).data];
  });

for (const game of sample(GAMES, 1)) {
  const settings = { game, players: 'child,child', prompts: 'off', motion: undefined, renderer: 'canvas' };

  test(`a roll in ${game} is animated, and then the loop sleeps`, async ({ page }) => {
    await page.goto(linkTo(settings));
    expect(await picturesOfRoll(page)).toBeGreaterThan(4);
    const drawn = await page.evaluate('drawn');
    await finishedPrint(page);
    expect(await page.evaluate('drawn')).toBe(drawn);
  });

  test(`in ${game}, a turn with motion ends in the same picture as one without`, async ({ browser }) => {
    const prints = [];
    for (const reducedMotion of ['reduce', 'no-preference']) {
      const page = await browser.newPage({ reducedMotion });
      await page.goto(linkTo({ ...settings, hands: 'open' }));
      await onward(page, 'roll').click();
      await page.locator('[data-play=cap]:enabled, [data-play=token]:enabled').first().click();
      await onward(page, 'roll').waitFor();
      await finishedPrint(page);
      prints.push(await thumbnail(page));
      await page.close();
    }
    // The caps' eyes and the sun's rays may differ.
    expect(prints[0].filter((light, index) => Math.abs(light - prints[1][index]) > 24)).toEqual([]);
  });

  test(`nothing in ${game} animates when the system asks for reduced motion`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(linkTo(settings));
    expect([2, 3]).toContain(await picturesOfRoll(page));
    expect(await page.evaluate('animations')).toBe(0);
  });
}
