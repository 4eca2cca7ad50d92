import { middleOf, untilStill } from './support/canvas';
import { expectScreen, linkTo, onward, playToResult, settle } from './support/play';
import { expect, test } from './support/watched';

const press = (page, name) => page.getByRole('button', { name }).click();

async function drag(page, spot, to) {
  const { x, y } = await middleOf(page, spot);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

test('a finished game brings a hat, which she opens in her garden and wears in the next game', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-race', rules: 'mini', players: 'child,bot', level: 1 }));
  await playToResult(page);
  await press(page, /A new hat/);
  await expectScreen(page, 'garden');
  const { x, y } = await middleOf(page, 'present');
  await page.mouse.click(x, y);
  await expect(page.getByRole('status')).toHaveText('A present: Straw hat!');
  await onward(page, 'next').click();
  await press(page, 'Play again');
  await settle(page);
  await expect(page.locator('.turn .portrait-hat')).toBeVisible();
});

for (const renderer of ['canvas', 'webgl'])
  test(`${renderer}: things stay where she drags them, and the garden then sleeps`, async ({ page }) => {
    await page.goto(linkTo({ renderer, motion: renderer === 'canvas' ? undefined : 'off' }));
    await press(page, 'My garden');
    await drag(page, 'me', await middleOf(page, 'cloud'));
    await expect(page.getByRole('status')).toHaveText('You sit on the cloud.');
    await drag(page, 'duck', { x: 300, y: 600 });
    await expect(page.getByRole('status')).toHaveText('Duck: in the meadow, on the left');
    await untilStill(page);
    const left = [await middleOf(page, 'me'), await middleOf(page, 'duck')];
    await page.reload();
    await press(page, 'My garden');
    expect([await middleOf(page, 'me'), await middleOf(page, 'duck')]).toEqual(left);
    await page.goBack();
    await expectScreen(page, 'home');
  });

test('keys alone choose a thing, make it act, move it and take it to a friend', async ({ page }) => {
  await page.goto(linkTo({}));
  async function key(name) {
    const target = page.getByRole('button', { name });
    await target.waitFor();
    while (!(await target.evaluate((button) => button === document.activeElement))) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  }
  for (const name of ['My garden', 'Who lives here', /^Duck/, 'Touch: Duck']) await key(name);
  await expect(page.getByRole('status')).toHaveText('The duck quacks.');
  for (const name of ['Move left', 'Move left']) await key(name);
  await expect(page.getByRole('status')).toHaveText('Duck: in the meadow, in the middle');
  await key(/with: Your cap/);
  await expect(page.getByRole('status')).toHaveText('The duck follows your cap.');
});

test('a locked link has no way to the garden, and from home the garden leads on to a result', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-race', rules: 'mini', players: 'child,bot', level: 1, lock: 'on' }));
  await playToResult(page);
  await expect(page.getByRole('button', { name: /garden/ })).toHaveCount(0);
  await page.goto(linkTo({}));
  await press(page, /My garden.*present/);
  await expectScreen(page, 'garden');
  await onward(page, 'next').click();
  await expectScreen(page, 'setup');
});
