import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { expect } from '@playwright/test';

const onPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** Playwright drives only its own builds of these two. Each `open` gives `goto(url)`, `run(function, argument)` and `close()`. */
export const OTHER_BROWSERS = {
  Firefox: { isInstalled: Boolean(onPath('firefox-esr', 'firefox')), packages: 'firefox-esr', open: openFirefox },
  WebKit: {
    isInstalled: Boolean(onPath('WebKitWebDriver') && onPath('xvfb-run')),
    packages: 'webkit2gtk-driver xvfb xauth',
    open: openWebKit,
  },
};

async function openFirefox() {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr', 'firefox'),
    timeout: 0,
    protocolTimeout: 0,
    // The tests need no name but 127.0.0.1, and Firefox then calls nobody.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 0 }),
    run: (script, argument) => page.evaluate(script, argument),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function openWebKit() {
  const port = await freePort();
  // In a process group of its own, so that the display, the driver and the browser end together.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const close = () => process.kill(-driver.pid);

  async function ask(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => ask('/status')).toPass({ timeout: 60_000 });
    const { sessionId } = await ask('/session', { capabilities: { alwaysMatch: { timeouts: { script: 300_000 } } } });
    return {
      goto: (url) => ask(`/session/${sessionId}/url`, { url }),
      run: (script, argument) =>
        ask(`/session/${sessionId}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] }),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
