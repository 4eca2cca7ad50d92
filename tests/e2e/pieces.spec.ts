import { board, drag, middleOf, spotBox, tapSpot } from './support/canvas';
import { linkTo, onward, playUntil } from './support/play';
import { savedSession } from './support/storage';
import { expect, test } from './support/watched';

test.use({ hasTouch: true });

const RACE = { game: 'caps-race', rules: 'mini', players: 'child,child', prompts: 'off' };

const moves = async (page) => (await savedSession(page)).log;

test('a flick of the die and a drag of a cap make the same moves as their buttons', async ({ page, browser }) => {
  const other = await browser.newPage();
  await other.goto(linkTo(RACE));
  for (const kind of ['roll', 'cap']) await onward(other, kind).click();

  await page.goto(linkTo({ ...RACE, motion: 'on' }));
  await onward(page, 'roll').waitFor();
  const die = await middleOf(page, 'die');
  await drag(page, die, { x: die.x + 30, y: die.y - 60 }, { x: die.x + 60, y: die.y - 160 });
  await onward(page, 'cap').waitFor();
  await drag(page, await middleOf(page, 'circle:0'), await middleOf(page, 'circle:1'));
  await expect.poll(() => moves(page)).toEqual(await moves(other));
  await other.close();
});

test('on a phone, the camera brings a classic board’s circles to the size of a finger', async ({ page }) => {
  await page.setViewportSize({ width: 367, height: 666 });
  await page.goto(linkTo({ game: 'caps-race', rules: 'classic', players: 'child,bot', level: 4 }));
  await playUntil(page, '[data-play=answer]:enabled');
  const canvas = await board(page).boundingBox();
  for (const spot of ['circle:1', 'circle:6']) {
    const { x, y, width } = await spotBox(page, spot);
    expect(width).toBeGreaterThanOrEqual(36);
    expect(Math.min(x - canvas.x, y - canvas.y, canvas.x + canvas.width - x - width)).toBeGreaterThanOrEqual(0);
  }
});

test('a touch is taken from the page only when it starts on a piece', async ({ page }) => {
  await page.goto(linkTo(RACE));
  await onward(page, 'roll').waitFor();
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('touchstart', (event) => window.taken.push(event.defaultPrevented));
  });
  await tapSpot(page, 'circle:7');
  await tapSpot(page, 'die');
  expect(await page.evaluate('taken')).toEqual([false, true]);
  await expect(onward(page, 'cap')).toBeVisible();
});

test('dragging her cap along the path counts a hop for each circle', async ({ page }) => {
  await page.goto(linkTo({ ...RACE, prompts: 'on', level: 2, tutorial: 'off' }));
  await playUntil(page, '[data-prompt] [data-play=done]');
  const here = async () => Number(await page.locator('[aria-current=location]').textContent());
  expect(await here()).toBe(0);
  // The yard's caps stand under its middle, and the right-hand one leaves first.
  const { x, y, width } = await spotBox(page, 'circle:0');
  await drag(page, { x: x + width * 0.7, y: y + width * 0.62 }, await middleOf(page, 'circle:2'));
  await expect.poll(here).toBe(2);
});

test('a token that is dragged from her hand to the board is played, and one let go elsewhere is not', async ({
  page,
}) => {
  await page.goto(linkTo({ game: 'enchantresses', players: 'child,bot', prompts: 'off' }));
  await playUntil(page, '[data-play=token]:enabled');
  const { x, y, width, height } = await onward(page, 'token').first().boundingBox();
  const token = { x: x + width / 2, y: y + height / 2 };
  const before = (await moves(page)).length;
  await drag(page, token, { x: 700, y: 700 }, { x: 900, y: 400 });
  expect(await moves(page)).toHaveLength(before);
  await drag(page, token, { x: token.x, y: token.y - 60 }, await middleOf(page, 'cauldron:red'));
  await expect.poll(async () => (await moves(page))[before]?.action.type).toBe('token');
});

test('a token that is dragged to a shelf is answered as by the shelf’s button', async ({ page, browser }) => {
  const other = await browser.newPage();
  for (const each of [other, page]) {
    await each.goto(linkTo({ game: 'enchantresses', rules: 'mini', players: 'child,bot', level: 1, seed: 2 }));
    await playUntil(each, '[data-prompt=sort]');
  }
  const before = await savedSession(page);
  await onward(other, 'answer').last().click();
  await drag(page, await middleOf(page, 'token:0'), await middleOf(page, 'shelf:wrong'));
  const { quiz } = await savedSession(other);
  expect(quiz.taps).not.toEqual(before.quiz.taps);
  await expect.poll(async () => (await savedSession(page)).quiz.taps).toEqual(quiz.taps);
  await other.close();
});
