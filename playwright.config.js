import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

const port = Number(process.env.TEST_PORT ?? 4317);

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  // One more than two cores, since a test spends part of its time waiting.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Timeouts only catch a hang: no test measures speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1024, height: 768 },
    launchOptions: launchOptions({ prefersShell: true }),
    // Storing the whole site for offline use would slow every test, so only the tests of that allow it.
    serviceWorkers: 'block',
  },
  webServer: {
    command: `${process.env.TEST_BUILT ? '' : 'npm run build && '}node dist/cli/main.js serve --port ${port}`,
    port,
    timeout: 600_000,
  },
});
