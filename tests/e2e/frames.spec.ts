import { spotBox } from './support/canvas';
import { frameSnippet } from '../../src/packaging/snippet';
import { button, countClips, expectBoard, expectVoice, frameOf, pageOf, test } from './support/hosts';
import { expectScreen, linkTo, onward, passGate, playToPrompt, playToResult, settle } from './support/play';
import { expect } from './support/watched';

const RACE = { game: 'caps-race', players: 'child,bot', rounds: 3 };
const TALL = '<div style="height: 1500px"></div>';

/** An LMS page on one site, with `body(address of the game)` from another. Both are on plain http. */
async function openLms(page, hostSite, body) {
  const game = await hostSite({ '/index.html': pageOf('') }, 'games.test');
  const lms = await hostSite({ '/index.html': pageOf(body(game.site)) }, 'lms.test');
  await page.goto(lms.origin);
  return { game, frame: page.frameLocator('iframe').first() };
}

const inside = (frame, read) => frame.locator('body').evaluate(read);
const promptIn = (frame) => frame.locator('[data-prompt]').first().textContent();

for (const sandbox of ['', 'sandbox="allow-scripts allow-same-origin"']) {
  test(`a cross-site frame with ${sandbox || 'no sandbox'} resumes and finishes, in storage of its own`, async ({
    page,
    hostSite,
  }) => {
    const link = linkTo({ game: sandbox ? 'caps-chase' : 'enchantresses', players: 'child,bot', rounds: 3 });
    const { game, frame } = await openLms(page, hostSite, (site) => frameOf(site + link, sandbox));
    await playToPrompt(frame);
    expect(await inside(frame, () => isSecureContext)).toBe(false);
    const prompt = await promptIn(frame);

    const tab = await page.context().newPage();
    await tab.goto(game.origin);
    expect(await tab.evaluate(() => localStorage.length)).toBe(0);
    await tab.close();

    await page.reload();
    await expect.poll(() => promptIn(frame)).toBe(prompt);
    await playToResult(frame);
    await expect(frame.getByRole('alert')).toHaveCount(0);
  });
}

test('a frame with sandbox="allow-scripts" speaks, finishes and opens the adult’s screens, and says that nothing is saved', async ({
  page,
  hostSite,
  faults,
}) => {
  await page.addInitScript(countClips);
  const { frame } = await openLms(page, hostSite, (site) =>
    frameOf(site + linkTo({ ...RACE, sound: 'on' }), 'sandbox="allow-scripts"'),
  );
  await expectBoard(frame);
  await expect(frame.getByRole('alert')).toContainText('not being saved');
  await onward(frame, 'roll').click();
  await expectVoice(frame);
  await playToResult(frame);
  await button(frame, 'Home').click();
  await button(frame, 'For grown-ups').click();
  await passGate(frame);
  await expect(frame.locator('.adult')).toBeVisible();
  // The browser logs its refusal of the modules, after which the classic build takes over.
  faults.splice(0, Infinity, ...faults.filter((fault) => !/CORS policy|net::ERR_FAILED/.test(fault)));
});

test('the snippet asks who is playing, keeps each pupil’s match apart, and stays in its lesson', async ({
  page,
  hostSite,
}) => {
  const link = linkTo({ lesson: 'race-count-on', lock: 'on', who: 'ask' });
  const { frame } = await openLms(page, hostSite, (site) => frameSnippet(site + link, 'Lesson'));
  await button(frame, 'New child').click();
  await onward(frame, 'picture').first().click();
  await frame.getByLabel('Name (optional)').fill('Ann');
  await onward(frame, 'age').last().click();
  await onward(frame, 'start').click();
  await playToPrompt(frame);
  const prompt = await promptIn(frame);

  await page.goto(page.url());
  await button(frame, 'Guest').click();
  await expect(onward(frame, 'start')).toBeVisible();

  await page.goto(page.url());
  await button(frame, 'Ann').click();
  await expect.poll(() => promptIn(frame)).toBe(prompt);
  await button(frame, 'Pause').click();
  await expect(button(frame, 'Continue')).toBeVisible();
  await expect(button(frame, 'Home')).toHaveCount(0);
});

test('a frame offers full screen and a new tab where they are allowed', async ({ page, hostSite }) => {
  await openLms(page, hostSite, (site) => {
    const link = site + linkTo(RACE);
    return frameSnippet(link, 'Open') + frameOf(link, 'sandbox="allow-scripts allow-same-origin"');
  });
  const [open, closed] = [0, 1].map((index) => page.frameLocator('iframe').nth(index));
  for (const frame of [open, closed]) await button(frame, 'Pause').click();

  await button(closed, 'Continue').waitFor();
  await expect(button(closed, 'Full screen')).toHaveCount(0);

  const [tab] = await Promise.all([page.context().waitForEvent('page'), button(open, 'New tab').click()]);
  await expectScreen(tab, 'play');
  await tab.close();
  await button(open, 'Full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.title)).toBe('Open');
});

test('a frame that loads hidden, is hidden mid-move or is squashed flat draws its board and plays on', async ({
  page,
  hostSite,
}) => {
  const link = linkTo({ ...RACE, motion: 'on', prompts: 'off' });
  const { frame } = await openLms(page, hostSite, (site) => frameOf(site + link, 'style="display: none"'));
  const style = (text) => page.locator('iframe').evaluate((element, text) => (element.style.cssText = text), text);
  await expectScreen(frame, 'play');

  for (const away of ['display: none', 'height: 0']) {
    await style('');
    await expectBoard(frame);
    await frame.locator('[data-play]:not(:disabled)').first().click();
    await style(away);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }
  await style('');
  await expectBoard(frame);
  await frame.locator('[data-play]:not(:disabled)').first().click();
  await settle(frame);
});

test('two frames of one link on a page do not mix their matches, also after a reload', async ({ page, hostSite }) => {
  await openLms(page, hostSite, (site) => frameOf(site + linkTo(RACE)).repeat(2));
  const [played, untouched] = [0, 1].map((index) => page.frameLocator('iframe').nth(index));
  await settle(untouched);
  await playToPrompt(played);
  const prompt = await promptIn(played);
  await page.reload();
  await expect.poll(() => promptIn(played)).toBe(prompt);
  await expect(onward(untouched, 'roll')).toBeVisible();
  await expect(untouched.locator('[data-prompt]')).toHaveCount(0);
});

test('a frame takes neither the host’s focus nor its place on the page, and asks only for its height', async ({
  page,
  hostSite,
}) => {
  const listen = '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>';
  const { frame } = await openLms(
    page,
    hostSite,
    (site) => `${listen}<input autofocus>${TALL}${frameOf(site + linkTo(RACE))}`,
  );
  await page.locator('input').click();
  await playToResult(frame);
  await page.keyboard.type('still here');
  await expect(page.locator('input')).toHaveValue('still here');
  expect(await page.evaluate('[scrollY, heard]')).toEqual([0, [{ subject: 'lti.frameResize', height: 560 }]]);
});

test('the host’s clicks do nothing in the game, its wheel scrolls it, and taps land after it shifts', async ({
  page,
  hostSite,
}) => {
  const host = await hostSite();
  const veil = '<div id="veil" style="position: fixed; inset: 0"></div>';
  host.files['/index.html'] = pageOf(veil + frameOf(host.site + linkTo({ ...RACE, prompts: 'off' })) + TALL);
  await page.goto(host.origin);
  const frame = page.frameLocator('iframe');
  const board = frame.locator('.board');
  const spot = { boundingBox: () => spotBox(frame, 'die') };
  await settle(frame);
  const tapOn = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  const state = () => frame.locator('main').textContent();

  const before = await state();
  for (const target of [spot, onward(frame, 'roll')]) await tapOn(target);
  expect(await state()).toBe(before);

  await page.evaluate(() => Object.assign(document.getElementById('veil').style, { position: '', height: '170px' }));
  await board.hover();
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThanOrEqual(120);
  await tapOn(spot);
  await expect.poll(state).not.toBe(before);
});

test('every control is in view in the small boxes that an LMS gives', async ({ page, hostSite }) => {
  const { frame } = await openLms(page, hostSite, (site) =>
    frameOf(site + linkTo({ lesson: 'potion-strengths', players: 'child,bot' })),
  );
  await playToPrompt(frame);
  const strays = () =>
    [...document.querySelectorAll('button')]
      .map((control) => control.getBoundingClientRect())
      .filter(({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      .length;
  for (const [width, height] of [
    [367, 666],
    [462, 666],
    [714, 450],
  ]) {
    await page.locator('iframe').evaluate((element, size) => Object.assign(element, size), { width, height });
    await expect.poll(() => inside(frame, () => [innerWidth, innerHeight])).toEqual([width, height]);
    await expect.poll(() => inside(frame, strays)).toBe(0);
  }
});
