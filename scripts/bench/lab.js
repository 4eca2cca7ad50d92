import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { siteServer } from '../../src/cli/site-server.ts';
import { launchOptions } from '../browser.js';

export const FIRST_FRAME = 'first-frame';

/** The least that an ordinary Phaser game costs: the stock library, and one empty scene that fills the window. */
const BASELINE_PAGE = `<!doctype html>
<link rel="icon" href="data:," />
<body style="margin: 0">
<script src="phaser.min.js"></script>
<script>
  const game = new Phaser.Game({ width: innerWidth, height: innerHeight, banner: false, scene: { create() {} } });
  game.events.once('postrender', () => performance.mark('${FIRST_FRAME}'));
</script>`;

const CPU_SLOWDOWN = 4;
const SLOW_LINE = { offline: false, latency: 40, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };

function writeBaseline() {
  const folder = mkdtempSync(join(tmpdir(), 'baseline-'));
  const phaser = dirname(createRequire(import.meta.url).resolve('phaser/package.json'));
  copyFileSync(join(phaser, 'dist/phaser.min.js'), join(folder, 'phaser.min.js'));
  writeFileSync(join(folder, 'index.html'), BASELINE_PAGE);
  return folder;
}

/** A browser, and the same gzipping server for the built site and for the baseline. */
export async function openLab() {
  const folder = writeBaseline();
  const servers = await Promise.all(['dist/site', folder].map(siteServer));
  const [site, baseline] = await Promise.all(
    servers.map(async (server) => `${await server.listen({ port: 0, host: '127.0.0.1' })}/`),
  );
  const browser = await chromium.launch(launchOptions());

  return {
    browser,
    baseline,
    /** Russian has the larger download: its words and a second font file. */
    link: (settings) => `${site}?${new URLSearchParams({ lang: 'ru', ...settings })}`,

    /**
     * Gives `measure` a page with a cold cache and empty storage, and the page's DevTools session.
     * `earlier` is given a page of the same browser first, at full speed.
     */
    async visit(url, { slowCpu = false, slowLine = false, prepare, earlier, ...options }, measure) {
      const context = await browser.newContext({ ...TABLET, ...options });
      context.setDefaultTimeout(120_000);
      try {
        if (earlier) {
          const first = await context.newPage();
          await earlier(first);
          await first.close();
        }
        const page = await context.newPage();
        const devtools = await context.newCDPSession(page);
        if (slowCpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
        if (slowLine) {
          await devtools.send('Network.enable');
          await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
        }
        if (prepare) await page.addInitScript(prepare);
        await page.goto(url, { waitUntil: 'commit' });
        return await measure(page, devtools);
      } finally {
        await context.close();
      }
    },

    async close() {
      await browser.close();
      servers.forEach((server) => server.close());
      rmSync(folder, { recursive: true });
    },
  };
}
