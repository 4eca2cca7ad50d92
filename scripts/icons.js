// Draws the installed app's icons from the logo: `node scripts/icons.js`. iOS takes no SVG, and Android crops to a circle.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.js';

const logo = `data:image/svg+xml;base64,${readFileSync('assets/logo.svg', 'base64')}`;
const browser = await chromium.launch(launchOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin: 0; height: 100vh; background: #fff8e8 url(${logo}) center / 74% no-repeat">`,
  );
  await page.screenshot({ path: `public/icons/${size}.png` });
}
await browser.close();
