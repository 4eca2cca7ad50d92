// `npm run screenshots [-- TOUR…] [--lang L] [--size WxH]`: writes every screen to screenshots/.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { install, openReports } from '../tests/e2e/support/desk';
import { LANGUAGES } from '../tests/e2e/support/play';
import { TOURS as CHILD_TOURS } from '../tests/e2e/support/tour';
import { device } from '../tests/unit/progress/support';
import { playSchoolYear } from './bench/school-year';
import { launchOptions } from './browser.js';

const FOLDER = 'screenshots';
const PORT = process.env.TEST_PORT ?? '4318';

/** The desk, with a made-up class that has played for a term. */
async function desk(page, lang, look) {
  const store = device();
  playSchoolYear(store, 8, 10);
  await install(page, store);
  await openReports(page, lang);
  await page.locator('.class-table button').first().click();
  await look('child');
  for (const [index, tab] of (await page.getByRole('navigation').getByRole('button').all()).reverse().entries()) {
    await tab.click();
    // A page loads its words, and the lesson form its preview.
    await page.waitForTimeout(2000);
    await look(`page-${index + 1}`);
  }
}

const TOURS = { ...CHILD_TOURS, desk };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    lang: { type: 'string', multiple: true, default: LANGUAGES },
    size: { type: 'string', multiple: true, default: ['1024x768', '367x666'] },
  },
});
const unknown = positionals.find((name) => !(name in TOURS));
if (unknown) throw new Error(`There is no tour "${unknown}". There are: ${Object.keys(TOURS).join(', ')}.`);

async function photograph(browser, tour, lang) {
  const page = await browser.newPage({ baseURL: `http://127.0.0.1:${PORT}/`, serviceWorkers: 'block' });
  let count = 0;
  await TOURS[tour](page, lang, async (name) => {
    count++;
    for (const size of values.size) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      // The board redraws its pictures for the new size a moment later.
      await page.waitForTimeout(400);
      await page.screenshot({
        path: `${FOLDER}/${size}-${lang}-${tour}-${String(count).padStart(2, '0')}-${name}.png`,
      });
    }
  });
  await page.close();
}

function writeIndex() {
  const figures = readdirSync(FOLDER)
    .filter((file) => file.endsWith('.png'))
    .map(
      (file) => `<a href="${file}"><img src="${file}" alt="${file}" title="${file}" height="330" loading="lazy"></a>`,
    );
  writeFileSync(
    `${FOLDER}/index.html`,
    `<!doctype html><meta charset="utf-8"><title>Gallery</title>\n${figures.join('\n')}`,
  );
  console.log(`${figures.length} pictures: ${FOLDER}/index.html`);
}

mkdirSync(FOLDER, { recursive: true });
const server = spawn(process.execPath, ['dist/cli/main.js', 'serve', '--port', PORT]);
await once(server.stdout, 'data');
const browser = await chromium.launch(launchOptions());
try {
  for (const tour of positionals.length > 0 ? positionals : Object.keys(TOURS))
    for (const lang of values.lang) await photograph(browser, tour, lang);
  writeIndex();
} finally {
  await browser.close();
  server.kill();
}
