import { seededRng } from '../../src/core/rng';
import { shownView } from '../../src/session/state';
import { resumeSession } from '../../src/session/saved-session';
import { layoutFaults } from './support/layout';
import { linkTo, moment, onward, playToPrompt, playUntil } from './support/play';
import { savedSession } from './support/storage';
import { expect, test } from './support/watched';

test.use({ hasTouch: true });

async function centreOf(locator) {
  await expect(locator).toBeEnabled();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** `at` is in seconds from now, and is what the page sees as the event's time, however slow the machine. */
async function glass(page) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = (type, touchPoints, at) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + at });
  return {
    down: (points, at) => touch('touchStart', points, at),
    move: (points, at) => touch('touchMove', points, at),
    up: (points, at) => touch('touchEnd', points, at),
  };
}

test('one finger rests on the screen while another plays', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-race', players: 'child,child', prompts: 'off' }));
  const resting = { x: 30, y: 400, id: 0 };
  const { down, up } = await glass(page);
  await onward(page, 'roll').waitFor();
  await down([resting], 0);
  for (const [index, kind] of ['roll', 'cap', 'roll'].entries()) {
    const finger = { ...(await centreOf(onward(page, kind))), id: 1 };
    await down([resting, finger], index + 1);
    await up([finger], index + 1.1);
  }
  await expect(onward(page, 'cap')).toBeVisible();
  expect((await savedSession(page)).log).toHaveLength(3);
});

test('a slow press that slips a little counts as a tap', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-race', players: 'child,child', prompts: 'off' }));
  const finger = await centreOf(onward(page, 'roll'));
  const { down, move, up } = await glass(page);
  await down([finger], 0);
  await move([{ ...finger, x: finger.x + 10 }], 1);
  await up([], 2);
  await expect(onward(page, 'cap')).toBeVisible();
});

test('after 5,000 random events from three fingers, every cap is accounted for', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-chase', rules: 'classic', players: 'child,child,child', level: 3 }));
  await playUntil(page, '[data-play=cap]');
  const rng = seededRng(15);
  const luck = Array.from({ length: 5000 }, () => [rng.int(0, 2), rng.int(0, 1023), rng.int(90, 767)]);
  await page.evaluate(async (events) => {
    const down = new Map();
    for (const [index, [identifier, x, y]] of events.entries()) {
      // Half of the fingers come down on the tray, where most of the buttons are.
      const clientY = x % 2 === 0 ? y : innerHeight - 55;
      const lifted = down.get(identifier);
      const touch =
        lifted ?? new Touch({ identifier, clientX: x, clientY, target: document.elementFromPoint(x, clientY) });
      if (lifted) down.delete(identifier);
      else down.set(identifier, touch);
      const init = { bubbles: true, cancelable: true, changedTouches: [touch], touches: [...down.values()] };
      touch.target.dispatchEvent(new TouchEvent(lifted ? 'touchend' : 'touchstart', init));
      if (index % 5 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  }, luck);

  const saved = await savedSession(page);
  expect(saved.log.length).toBeGreaterThan(2);
  const { stacks, yards, houses } = shownView(resumeSession(saved));
  const out = [...stacks.flatMap(({ top, under }) => [top, ...under]), ...houses.flat()];
  expect(yards.map((waiting, seat) => waiting + out.filter((cap) => cap === seat).length)).toEqual([4, 4, 4]);
});

test('turning the tablet four times keeps the question, with every control in view', async ({ page }) => {
  await page.goto(linkTo({ game: 'caps-race', players: 'child,bot', level: 4 }));
  await playToPrompt(page);
  const asked = await moment(page);
  for (const isUpright of [true, false, true, false]) {
    await page.setViewportSize(isUpright ? { width: 600, height: 960 } : { width: 960, height: 600 });
    expect(await layoutFaults(page)).toEqual([]);
    expect(await moment(page)).toEqual(asked);
  }
});
