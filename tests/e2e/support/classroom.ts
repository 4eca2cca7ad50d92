import { expect, test as base } from '@playwright/test';
import { launchOptions } from '../../../scripts/browser.js';
import { newPlace, startServer } from '../../support/class-server';
import { linkTo } from './play';

/** Plain http at a name that is not loopback's, as on a room's Wi-Fi: no service worker, and no `crypto.subtle`. */
const NAME = 'laptop.test';
const launch = launchOptions({ prefersShell: true });

export const test = base.extend({
  launchOptions: [
    { ...launch, args: [...(launch.args ?? []), `--host-resolver-rules=MAP *.test 127.0.0.1`] },
    { scope: 'worker' },
  ],

  /** A class server of its own, and devices that are each a clean browser. */
  async school({ browser, viewport }, use) {
    const [closers, errors] = [[], []];
    async function serve(flags, port = 0) {
      const server = await startServer(flags, port);
      closers.unshift(server.stop);
      return server;
    }
    await use({
      serve,
      async place(engine = 'SQLite') {
        const { flags, remove } = await newPlace(engine);
        closers.unshift(remove);
        return flags;
      },
      async device(options = {}) {
        const context = await browser.newContext({ viewport, ...options });
        closers.unshift(() => context.close());
        context.on('weberror', (error) => errors.push(error.error()));
        return context.newPage();
      },
    });
    for (const close of closers) await close();
    expect(errors).toEqual([]);
  },
});

/** A class's link, at the laptop's name and with the settings that tests play under. */
export function onWifi(link, settings = {}, name = NAME) {
  const url = new URL(link);
  url.hostname = name;
  url.search = linkTo({ seed: undefined, tutorial: 'off', ...settings });
  return url.href;
}
