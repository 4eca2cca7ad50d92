import { ACTIVITY_IDS } from '../../src/activities/menu';
import { NUMERALS } from '../../src/activities/writing/numerals';
import { seededRng } from '../../src/core/rng';
import { sample } from '../support/sample';
import { drag, middleOf, spotBox, tapSpot } from './support/canvas';
import { linkTo, ONWARD, playToPrompt, settle } from './support/play';
import { savedSession } from './support/storage';
import { expect, test } from './support/watched';

test.use({ hasTouch: true });

async function openTask(page, settings) {
  await page.goto(linkTo({ tasks: 2, ...settings }));
  await playToPrompt(page);
  return (await savedSession(page)).tasks[0].numbers;
}

const expectRight = (page) => expect.poll(async () => (await savedSession(page)).tasks[0].isRight).toBe(true);

test('things are dragged into the cauldron and out again, and a drag that goes nowhere moves nothing', async ({
  page,
}) => {
  const [wanted] = await openTask(page, { activity: 'recipe', form: 'recipe-count', level: 1 });
  const board = page.getByRole('region', { name: 'The board' });
  const [basket, cauldron] = [await middleOf(page, 'add:0'), await middleOf(page, 'cauldron')];
  await drag(page, basket, cauldron, basket);
  for (let count = 1; count <= wanted + 1; count++) {
    // Each is let go somewhere else, or it would be the second half of a double tap.
    await drag(page, basket, { x: cauldron.x + 20 * count, y: cauldron.y });
    await expect(board).toContainText(`Laid out now: ${count}.`);
  }
  await drag(page, await middleOf(page, 'pot:0'), basket);
  await expect(board).toContainText(`Laid out now: ${wanted}.`);
  await tapSpot(page, 'spoon');
  await expectRight(page);
});

test('a numeral is written with a finger, under WebGL and with motion', async ({ page }) => {
  const [digit] = await openTask(page, {
    activity: 'writing',
    form: 'write-heap',
    level: 2,
    motion: 'on',
    renderer: 'webgl',
  });
  const slate = await spotBox(page, 'slate');
  const onSlate = ({ x, y }) => ({ x: slate.x + (slate.width * x) / 100, y: slate.y + (slate.height * y) / 100 });
  for (const stroke of NUMERALS[digit][0])
    await drag(page, ...stroke.filter((_, n, { length }) => length < 5 || n % 2 === 0 || n >= length - 2).map(onSlate));
  await expectRight(page);
});

test('the cap is slid along a bare line', async ({ page }) => {
  const [number] = await openTask(page, { activity: 'path', form: 'path-line', level: 4 });
  const [cap, start, end] = await Promise.all(['cap', 'post:0', 'post:20'].map((spot) => middleOf(page, spot)));
  await drag(page, cap, { x: start.x + ((end.x - start.x) * number) / 20, y: cap.y });
  await expect(page.getByRole('region', { name: 'The board' })).toContainText(`Laid out now: ${number}.`);
  await tapSpot(page, 'tick');
  await expectRight(page);
});

for (const activity of new Set(['writing', ...sample(ACTIVITY_IDS, 2)])) {
  test(`${activity} is done by keyboard alone, and the focus is never lost`, async ({ page }) => {
    await page.goto(linkTo({ activity, level: 3, tasks: 1 }));
    const rng = seededRng(3);
    await settle(page);
    while ((await page.locator('body').getAttribute('data-screen')) !== 'result') {
      await expect(page.locator(`.tray ${ONWARD}:focus`)).toHaveCount(1);
      for (let step = rng.int(0, 3); step > 0; step--)
        await page.keyboard.press(rng.int(0, 2) ? 'ArrowRight' : 'ArrowLeft');
      await page.keyboard.press('Enter');
      await settle(page);
    }
    await expect(page.getByRole('heading', { name: 'All done!' })).toBeVisible();
  });
}

test('a game loads no activity, and an activity no other', async ({ page }) => {
  const asked = [];
  page.on('response', (response) => asked.push(response.text().catch(() => '')));
  const hasLoaded = async (words) => (await Promise.all(asked)).some((text) => text.includes(words));
  await page.goto(linkTo({ game: 'caps-race' }));
  await settle(page);
  expect(await hasLoaded('activities:say.shown')).toBe(false);
  await page.goto(linkTo({ activity: 'scales' }));
  await playToPrompt(page);
  expect([await hasLoaded('onlyLonger'), await hasLoaded('home:duck')]).toEqual([true, false]);
});
