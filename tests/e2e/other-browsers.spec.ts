import { expect, test } from '@playwright/test';
import { hasPicture } from './support/hosts';
import { OTHER_BROWSERS } from './support/other-browsers';
import { GAMES, linkTo, ONWARD } from './support/play';

/** It runs in the page, and stops at the first fault. */
async function playUntil({ until, ONWARD }) {
  const faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective));
  console.error = (error) => faults.push(String(error));
  for (let luck = 1; faults.length === 0 && !document.querySelector(until);) {
    const buttons = document.querySelectorAll(ONWARD);
    if (buttons.length > 0) buttons[(luck = (luck * 48271) % 2147483647) % buttons.length].click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return faults;
}

for (const [name, { isInstalled, packages, open }] of Object.entries(OTHER_BROWSERS)) {
  const missing = `${name} is not installed (on Debian: apt-get install ${packages})`;

  test(`a match of each game is drawn and played to its end in ${name}`, async ({ baseURL }) => {
    if (process.env.TEST_ALL) expect(isInstalled, missing).toBe(true);
    if (!isInstalled) console.warn(`Skipped: ${missing}.`);
    test.skip(!isInstalled, missing);

    const browser = await open();
    try {
      for (const game of GAMES) {
        await browser.goto(baseURL + linkTo({ game, players: 'child,bot', lang: 'ru', sound: 'on' }));
        expect(await browser.run(playUntil, { until: '[data-prompt]', ONWARD }), game).toEqual([]);
        await expect.poll(() => browser.run(hasPicture, null), game).toBe(true);
        expect(await browser.run(playUntil, { until: '[data-screen="result"]', ONWARD }), game).toEqual([]);
      }
    } finally {
      await browser.close();
    }
  });
}
