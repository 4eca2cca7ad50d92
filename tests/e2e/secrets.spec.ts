import { linkTo, onward, playUntil, settle } from './support/play';
import { savedSession } from './support/storage';
import { expect, test } from './support/watched';

const SECRET = /token, strength|Yours is/;
const game = 'enchantresses';

test('a hand and a cauldron are in the page only while their owner has lifted the curtain', async ({ page }) => {
  await page.goto(linkTo({ game, players: 'child,child,child', prompts: 'off' }));
  const html = () => page.locator('body').innerHTML();
  for (let turn = 0; turn < 6; turn++) {
    await playUntil(page, '[data-play=reveal]');
    expect(await html()).not.toMatch(SECRET);
    await onward(page, 'reveal').click();
    await expect(onward(page, 'token').first()).toBeVisible();
    expect(await html()).toMatch(SECRET);
    await playUntil(page, '[data-play=roll], [data-play=call], [data-play=reveal]');
    expect(await html()).not.toMatch(SECRET);
  }
});

test('the curtain closes again on a pause and on a reload', async ({ page }) => {
  await page.goto(linkTo({ game, players: 'child,child', prompts: 'off' }));
  await playUntil(page, '[data-play=token]');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Continue' }).click();
  await onward(page, 'reveal').click();
  await page.reload();
  await expect(onward(page, 'reveal')).toBeVisible();
  await expect(onward(page, 'token')).toHaveCount(0);
});

test('one child among bots needs no curtain', async ({ page }) => {
  await page.goto(linkTo({ game, players: 'child,bot,bot', prompts: 'off' }));
  await playUntil(page, '[data-play=token], [data-play=reveal]');
  await expect(onward(page, 'token').first()).toBeVisible();
});

test('during the countdown each other child has her own button and key, and bots wait', async ({ page }) => {
  await page.clock.install();
  await page.goto(linkTo({ game, players: 'child,child,bot,child', prompts: 'off', challenge: 60, bots: 'keen' }));
  await playUntil(page, '[data-play=call]');
  await expect(page.getByRole('timer')).toBeVisible();
  const keys = await onward(page, 'call').evaluateAll((all) => all.map((one) => one.getAttribute('aria-keyshortcuts')));
  expect(keys).toEqual(['2', '4']);

  const held = (await savedSession(page)).log.length;
  await page.keyboard.press('4');
  await expect.poll(async () => (await savedSession(page)).log[held]).toEqual({ seat: 3, action: { type: 'call' } });

  await playUntil(page, '[data-play=call]');
  const heldAgain = (await savedSession(page)).log.length;
  await page.clock.fastForward(60_000);
  await expect.poll(async () => (await savedSession(page)).log.length).toBeGreaterThan(heldAgain);
});

test('a new prompt leaves nothing of the last one in the caption or the live region', async ({ page }) => {
  await page.goto(linkTo({ lesson: 'potion-strengths', level: 3, players: 'child,child' }));
  for (let prompt = 0; prompt < 5; prompt++) {
    await playUntil(page, '[data-play=next]');
    const conclusion = await page.locator('.caption').textContent();
    await playUntil(page, '[data-prompt]');
    await settle(page);
    const question = await page.locator('.caption').textContent();
    expect(question).not.toBe(conclusion);
    await expect(page.locator('.talk [aria-live]')).toHaveText(question);
  }
});
