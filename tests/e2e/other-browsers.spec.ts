import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { sample } from '../support/sample';
import { frameOf, hasPicture, pack, pageOf, test as base } from './support/hosts';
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

async function playMatch(browser, link) {
  await browser.goto(link);
  expect(await browser.run(playUntil, { until: '[data-prompt]', ONWARD })).toEqual([]);
  await expect.poll(() => browser.run(hasPicture, null)).toBe(true);
  expect(await browser.run(playUntil, { until: '[data-screen="result"]', ONWARD })).toEqual([]);
}

for (const [place, [name, { isInstalled, packages, open }]] of Object.entries(OTHER_BROWSERS).entries()) {
  const missing = `${name} is not installed (on Debian: apt-get install ${packages})`;
  const test = base.extend({
    // Chromium is not needed here, so there is nothing of it to watch.
    faults: [[], { auto: true }],
    other: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      async ({}, use) => {
        expect(isInstalled, missing).toBe(true);
        const browser = await open();
        await use(browser);
        await browser.close();
      },
      { scope: 'worker', timeout: 300_000 },
    ],
  });

  test.describe(name, () => {
    const isSkipped = !isInstalled && !process.env.TEST_ALL;
    if (isSkipped && !process.env.TEST_WORKER_INDEX) console.warn(`${missing}, so its tests are skipped.`);
    test.skip(isSkipped);
    // One after another, so that one browser serves them all.
    test.describe.configure({ mode: 'default' });

    for (const game of sample(GAMES, place + 1)) {
      test(`${game} is drawn and played to its end`, ({ other, baseURL }) =>
        playMatch(other, baseURL + linkTo({ game, players: 'child,bot', lang: 'ru', rounds: 3, sound: 'on' })));
    }

    test('the single file plays from a disk', ({ other }) =>
      playMatch(other, pathToFileURL(pack('race-count-on', 'html')) + linkTo({ rounds: 1 })));

    // A driver cannot reach into such a frame, so two bots play and the host listens.
    test('a sandboxed frame plays and reports to its host', async ({ other, hostSite }) => {
      const host = await hostSite();
      const link = host.site + linkTo({ game: 'caps-race', players: 'bot,bot', rounds: 2, host: host.origin });
      const listen = '<script>onmessage = ({ data }) => (document.title = data.type ?? document.title)</script>';
      host.files['/index.html'] = pageOf(listen + frameOf(link, 'sandbox="allow-scripts"'));
      await other.goto(host.origin);
      await expect.poll(() => other.run(() => document.title, null)).toBe('completed');
    });
  });
}
