import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { test as base } from '@playwright/test';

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
async function startHost(files) {
  const requests = [];
  const server = createServer((request, response) => {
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
  const origin = `http://127.0.0.1:${port}`;
  const stop = () => server.close().closeAllConnections();
  return { files, requests, port, origin, site: origin + FOLDER, stop };
}

export const test = base.extend({
  /** Starts a host on a loopback port of its own. Setting one of its `files` to null makes that path a 404. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  hostSite: async ({}, use) => {
    const hosts = [];
    await use(async (files = {}) => {
      hosts.push(await startHost(files));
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
