import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const FILES = Array.from({ length: 30 }, (_, index) => `voice/en/${index}.mp3`);
const DOWNLOAD_MS = 100;

/** The worker, with a cache in memory and a line on which each file takes a while. */
function startWorker() {
  const listeners = {};
  const stored = new Map();
  const cache = { match: async (file) => stored.get(file), put: async (file, response) => stored.set(file, response) };
  const self = {
    SITE: { version: '1', files: FILES },
    registration: { scope: 'https://school.test/' },
    addEventListener: (type, listener) => (listeners[type] = listener),
  };
  const response = { ok: true, blob: async () => 'clip' };
  const fetch = vi.fn(() => new Promise((resolve) => setTimeout(resolve, DOWNLOAD_MS, response)));
  const source = readFileSync('build/service-worker.js', 'utf8');
  new Function('self', 'caches', 'fetch', source)(self, { open: async () => cache }, fetch);
  return { listeners, stored, fetch };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('storing the site waits while a page is being played, and then finishes', async () => {
  const { listeners, stored, fetch } = startWorker();
  let installing;
  listeners.install({ waitUntil: (promise) => (installing = promise) });
  await vi.advanceTimersByTimeAsync(1.5 * DOWNLOAD_MS);
  const begun = fetch.mock.calls.length;
  expect(begun).toBeGreaterThan(0);

  for (let beat = 0; beat < 10; beat++) {
    listeners.message({ data: { holdUntil: Date.now() + 3000 } });
    await vi.advanceTimersByTimeAsync(2000);
  }
  expect(fetch).toHaveBeenCalledTimes(begun);

  await vi.runAllTimersAsync();
  await installing;
  expect([...stored.keys()].sort()).toEqual([...FILES].sort());
});
