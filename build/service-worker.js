// Serves one version of the site from Workbox's precache. The build puts `self.SITE_FILES` above the bundle.
import { clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { RangeRequestsPlugin } from 'workbox-range-requests';
import { registerRoute } from 'workbox-routing';

const { scope } = self.registration;
/** A page that is being played asks for the line and the processor until this time. */
let holdUntil = 0;

const playGoesFirst = {
  async requestWillFetch({ request, event }) {
    while (event.type === 'install' && Date.now() < holdUntil) await new Promise((resolve) => setTimeout(resolve, 500));
    return request;
  },
};

// Safari's <audio> asks for a range, and plays nothing when given the whole.
const site = new PrecacheController({ plugins: [playGoesFirst, new RangeRequestsPlugin()] });
// A host that answers with `Vary: Origin` would otherwise lose its modules offline.
site.strategy.matchOptions = { ignoreVary: true };
site.precache(self.SITE_FILES);
registerRoute(new PrecacheRoute(site, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }));
clientsClaim();

/** Version 1 kept the site in caches of its own naming. */
async function dropFirstVersion() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`caps-and-cauldrons:${scope}:`));
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Any other open page may be in the middle of a match. */
async function takeOverIfAlone() {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener('activate', (event) => event.waitUntil(dropFirstVersion()));
// Installed pages of every earlier version send these two messages, so their shape is fixed.
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone());
  else holdUntil = event.data.holdUntil;
});
