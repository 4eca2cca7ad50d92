import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** The path of a Chromium: by the CHROMIUM_PATH setting, on PATH, in its usual place, or else fetched. */
function findBrowser(names) {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting))
    throw new Error(`CHROMIUM_PATH is set to ${setting}, but there is no such file.`);
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return setting || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync) || fetchBrowser();
}

function fetchBrowser() {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  spawnSync(process.execPath, [cli, 'install', 'chromium'], { stdio: 'inherit' });
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  throw new Error(
    'No browser was found, and none could be fetched. Install Chromium or Google Chrome ' +
      '(on Debian: apt-get install chromium), or set CHROMIUM_PATH to one.',
  );
}

/** The headless shell is the same engine without the browser around it, and runs a test in two thirds of the time. */
export const launchOptions = ({ prefersShell = false } = {}) => ({
  executablePath: findBrowser(prefersShell ? ['chromium-headless-shell', ...NAMES] : NAMES),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
});
