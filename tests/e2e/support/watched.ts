import { expect, test as base } from '@playwright/test';

const isLocal = (url) => /^(data|blob|file):|^https?:\/\/(127\.0\.0\.1|localhost|[\w-]+\.test)[:/]/.test(url);

/** A test that fails on any page error, any logged error, and any request that leaves this machine's test servers. */
export const test = base.extend({
  /** What went wrong. A test that provokes an error empties it. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on('weberror', (error) => faults.push(error.error().stack ?? String(error.error())));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('request', (request) => isLocal(request.url()) || faults.push(`Outside request: ${request.url()}`));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
