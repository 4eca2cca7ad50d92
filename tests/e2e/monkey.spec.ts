// MONKEY_MATCHES=300 npx playwright test monkey
import { pick, seededRng } from '../../src/core/rng';
import { IS_FULL } from '../support/sample';
import { ANYA, BORIS } from './support/children';
import { SIZES } from './support/layout';
import { GAMES, linkTo, onward } from './support/play';
import { savedSession, seedChildren, storedProgress } from './support/storage';
import { expect, test } from './support/watched';

const MATCHES = Number(process.env.MONKEY_MATCHES ?? (IS_FULL ? 12 : 3));
const TAPS_BETWEEN_UPSETS = 60;
/** Far more than any of these matches needs: one that takes them is stuck. */
const MOST_BURSTS = 200;

test.use({ hasTouch: true });

/** Runs in the page: three fingers come down and lift. Returns how many prompts it saw finished, and whether it undid. */
async function tapEverything({ luck }) {
  const down = new Map();
  const seen = { answers: 0, hasUndone: false };
  let wasAsked = document.querySelector('[data-prompt]') !== null;
  const watcher = new MutationObserver(() => {
    if (wasAsked && document.querySelector('.talk[data-mood=cheer]')) seen.answers++;
    wasAsked = document.querySelector('[data-prompt]') !== null;
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });

  for (const [identifier, aim, x, y] of luck) {
    if (document.body.dataset.screen !== 'play') break;
    const lifted = down.get(identifier);
    const targets = document.querySelectorAll(
      aim < 0.85 ? '[data-play]:not(:disabled)' : aim < 0.95 ? 'button' : 'main',
    );
    const box = (
      targets[Math.floor(x * 997) % targets.length] ??
      document.querySelector('button') ??
      document.body
    ).getBoundingClientRect();
    const place = { clientX: box.left + x * box.width, clientY: box.top + y * box.height };
    const target = document.elementFromPoint(place.clientX, place.clientY) ?? document.body;
    const touch = lifted ?? new Touch({ identifier, target, ...place });
    if (lifted) down.delete(identifier);
    else down.set(identifier, touch);

    seen.hasUndone ||= /Undo|Отменить/.test(touch.target.closest('button')?.textContent);
    const init = { bubbles: true, cancelable: true, changedTouches: [touch], touches: [...down.values()] };
    touch.target.dispatchEvent(new TouchEvent(lifted ? 'touchend' : 'touchstart', init));
    await new Promise((resolve) => setTimeout(resolve));
  }
  watcher.disconnect();
  return seen;
}

function setHidden(isHidden) {
  Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

for (let seed = 1; seed <= MATCHES; seed++) {
  test(`a monkey finishes match ${seed} with no error and no answer lost or doubled`, async ({ page }) => {
    const rng = seededRng(seed);
    const isAnimated = seed % 4 === 3;
    const link = linkTo({
      seed,
      game: GAMES[seed % GAMES.length],
      players: pick(['child,child', 'child,bot,child', 'bot,child,child,bot'], rng),
      rules: pick(['short', 'classic'], rng),
      scoring: pick(['strength', 'count', 'small-strength'], rng),
      level: rng.int(0, 6) || undefined,
      rounds: isAnimated ? 1 : rng.int(2, 4),
      motion: isAnimated ? undefined : 'off',
      sound: isAnimated ? undefined : 'off',
    });
    const children = await seedChildren(page, [ANYA, BORIS]);
    const screen = () => page.locator('body[data-screen]').getAttribute('data-screen');

    async function sitDown() {
      await page.goto(link);
      for (const { name } of children) await onward(page, 'player').filter({ hasText: name }).click();
      await page.locator('.play').waitFor();
    }
    const UPSETS = [
      async function reload() {
        await page.evaluate(setHidden, true);
        const before = await savedSession(page);
        if (!before) return;
        await page.reload();
        await page.locator('body[data-screen]').waitFor();
        expect((await savedSession(page))?.log.slice(0, before.log.length) ?? before.log).toEqual(before.log);
      },
      () => page.setViewportSize(pick(SIZES.slice(0, -1), rng)),
      async function hide() {
        await page.evaluate(setHidden, true);
        await page.evaluate(setHidden, false);
      },
      () =>
        page.evaluate(async () => {
          for (const selector of ['.turn-bar > button', '.pause button[lang]', '.pause-resume button']) {
            document.querySelector(selector)?.click();
            await new Promise((resolve) => setTimeout(resolve));
          }
        }),
    ];

    await sitDown();
    let seenAnswers = 0;
    let hasUndone = false;
    for (let burst = 0; (await screen()) !== 'result'; burst++) {
      expect(burst, 'The match is stuck').toBeLessThan(MOST_BURSTS);
      if ((await screen()) === 'home') await sitDown();
      await page.locator('.tray [data-play], .sheet, .how, body[data-screen=result]').first().waitFor();
      const share = () => rng.int(1, 999) / 1000;
      const luck = Array.from({ length: 2 * TAPS_BETWEEN_UPSETS }, () => [rng.int(0, 2), share(), share(), share()]);
      const seen = await page.evaluate(tapEverything, { luck });
      seenAnswers += seen.answers;
      hasUndone ||= seen.hasUndone;
      if ((await screen()) === 'play') await pick(UPSETS, rng)();
    }

    const progress = await storedProgress(page);
    const indices = children.flatMap(({ id }) => progress.history(id).attempts.map(({ index }) => index));
    const cheered = (await page.locator('.place small').allTextContents()).map((text) => parseInt(text));
    expect(indices.sort((a, b) => a - b)).toEqual([...indices.keys()]);
    expect(indices).toHaveLength(cheered.reduce((a, b) => a + b, 0));
    // A prompt that is worked again after an undo is not recorded again.
    if (hasUndone) expect(indices.length).toBeLessThanOrEqual(seenAnswers);
    else expect(indices).toHaveLength(seenAnswers);
  });
}
