import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect, test as base } from './watched';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.mp3': 'audio/mpeg',
};

/** Where a `hostSite` keeps the built site. */
export const FOLDER = '/year-1/maths/';

/** The plainest static host, with no CORS headers: `files` by path, and the built site in a sub-folder. */
async function startHost(files, name = '127.0.0.1') {
  const requests = [];
  const server = createServer((request, response) => {
    if (host.isDown) return void request.destroy();
    const path = decodeURIComponent(new URL(request.url, 'http://host').pathname).replace(/\/$/, '/index.html');
    requests.push(path);
    const built = path.startsWith(FOLDER) && join('dist/site', path.slice(FOLDER.length));
    const body =
      path in files ? files[path] : built && existsSync(built) && statSync(built).isFile() ? readFileSync(built) : null;
    if (body === null) response.writeHead(404).end();
    else response.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const origin = `http://${name}:${port}`;
  const stop = () => server.close().closeAllConnections();
  const host = { files, requests, port, origin, site: origin + FOLDER, stop, isDown: false };
  return host;
}

const REAL_WEB = [
  // Each name under .test is a site of its own, and not a secure one, as on a school's network.
  '--host-resolver-rules=MAP *.test 127.0.0.1',
  '--no-proxy-server',
  // This takes the place of Playwright's own list, which turns storage partitioning off.
  '--disable-features=Translate',
];

export const test = base.extend({
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: [...launchOptions.args, ...REAL_WEB] }),
    { scope: 'worker' },
  ],

  /** Starts a host on a loopback port of its own. Setting one of its `files` to null makes that path a 404. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  hostSite: async ({}, use) => {
    const hosts = [];
    await use(async (files = {}, name) => {
      hosts.push(await startHost(files, name));
      return hosts[hosts.length - 1];
    });
    for (const host of hosts) host.stop();
  },
});

export const pageOf = (body) =>
  `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>Host</title>${body}`;

export const frameOf = (src, attributes = '') =>
  `<iframe src="${src}" width="714" height="666" ${attributes}></iframe>`;

export const COMMAND = 'dist/cli/main.js';

export const command = (args, LC_ALL = 'en_US.UTF-8') =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', env: { ...process.env, LC_ALL } });

/** Runs `pack`, and returns the path of what it made. */
export function pack(lesson, format, ...more) {
  const out = test.info().outputPath(`${lesson}-${format}.${format === 'html' ? 'html' : 'zip'}`);
  const { status, stderr } = command(['pack', '--lesson', lesson, '--format', format, '--out', out, ...more]);
  if (status !== 0) throw new Error(stderr);
  return out;
}

export const button = (frame, name) => frame.getByRole('button', { name, exact: true });

/** Whether the board's canvas holds a picture. It runs in the page. */
export function hasPicture() {
  const canvas = document.querySelector('.board canvas');
  if (!canvas || canvas.width < 100 || canvas.height < 100) return false;
  // A WebGL canvas can be read only in the task that draws it, and a resize draws at once.
  if (canvas.dataset.renderer === 'webgl') dispatchEvent(new Event('resize'));
  const { width, height } = canvas;
  const copy = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
  return new Set(pixels.filter((_, index) => index % 97 === 0)).size > 10;
}

export const expectBoard = (frame) => expect.poll(() => frame.locator('body').evaluate(hasPicture)).toBe(true);

/** Counts the clips that have begun to play, through Web Audio or an element, in `window.clipsPlayed`. */
export function countClips() {
  window.clipsPlayed = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    // Only a clip is trimmed; an effect starts from its beginning.
    if (times.length === 3) window.clipsPlayed++;
    start.apply(this, times);
  };
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    return play.call(this).then(() => this.src.includes('voice/') && window.clipsPlayed++);
  };
}

export const expectVoice = (frame) =>
  expect.poll(() => frame.locator('body').evaluate(() => window.clipsPlayed)).toBeGreaterThan(0);

/** Runs `serve` for as long as `use(address)` takes. */
export async function serving(main, args, use) {
  const child = spawn(process.execPath, [main, ...args]);
  try {
    let said = '';
    for await (const chunk of child.stdout.iterator({ destroyOnReturn: false }))
      if (/http:\S+\s/.test((said += chunk))) break;
    await use(/http:\S+/.exec(said)[0]);
  } finally {
    child.kill();
  }
}
