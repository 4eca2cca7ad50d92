// Serves one version of the site from its own cache. The build puts `self.SITE` above this line.
const { version, files } = self.SITE;
const { scope } = self.registration;
// Two copies of the site may share an origin.
const PREFIX = `caps-and-cauldrons:${scope}:`;
const CACHE = PREFIX + version;
const AT_ONCE = 3;
/** A page that is being played asks for the line and the processor until this time. */
let holdUntil = 0;

async function untilFree() {
  while (Date.now() < holdUntil) await new Promise((resolve) => setTimeout(resolve, 500));
}

/** A few at a time leaves the line free for play, and a visit that was cut short goes on from where it stopped. */
async function storeSite() {
  const cache = await caches.open(CACHE);
  const queue = [...files];
  async function drain() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      await untilFree();
      if (await cache.match(file, { ignoreVary: true })) continue;
      const response = await fetch(file, { cache: file.startsWith('assets/') ? 'default' : 'no-cache' });
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      // Some hosts redirect index.html to its folder, and a redirected response may not answer a navigation.
      await cache.put(file, new Response(await response.blob(), { headers: response.headers }));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
}

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  const stored = await caches.match(scope + path, { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fetch(request);
  return request.headers.has('Range') ? partOf(stored, request.headers.get('Range')) : stored;
}

/** Safari's <audio> asks for a range, and plays nothing when given the whole. */
async function partOf(response, range) {
  const whole = await response.blob();
  const [, from, to] = /(\d*)-(\d*)/.exec(range) || [];
  const first = Number(from || 0);
  const last = Math.min(to ? Number(to) : Infinity, whole.size - 1);
  const headers = { 'Content-Type': whole.type, 'Content-Range': `bytes ${first}-${last}/${whole.size}` };
  return new Response(whole.slice(first, last + 1), { status: 206, headers });
}

/** Any other open page may be in the middle of a match. */
async function takeOverIfAlone() {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(storeSite()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone());
  else holdUntil = event.data.holdUntil;
});
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
