import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import pg from 'pg';
import { io } from 'socket.io-client';
import { JOIN_PATH, PROTOCOL, SOCKET_PATH } from '../../src/sync/protocol';

const MAIN = 'dist/cli/main.js';
const env = { ...process.env, LC_ALL: 'en_US.UTF-8' };

export const NO_POSTGRES = 'PostgreSQL is skipped: run the tests through scripts/with-postgres.js';

/** Each engine, with why it is skipped, if it is. A full run may not skip any. */
export const ENGINES = [
  { engine: 'SQLite', skipped: '' },
  { engine: 'PostgreSQL', skipped: process.env.TEST_POSTGRES || process.env.TEST_ALL ? '' : NO_POSTGRES },
];

async function administer(url, ...statements) {
  const client = new pg.Client(url);
  await client.connect();
  for (const statement of statements) await client.query(statement);
  await client.end();
}

/** An empty place for classes. `copy` and `restore` are a host's backup, and need the server stopped. */
export async function newPlace(engine, postgres = process.env.TEST_POSTGRES) {
  if (engine === 'SQLite') {
    const root = mkdtempSync(join(tmpdir(), 'caps-and-cauldrons-'));
    const [folder, old] = [join(root, 'data'), join(root, 'copy')];
    return {
      place: { folder },
      flags: ['--data', folder],
      copy: async () => cpSync(folder, old, { recursive: true }),
      async restore() {
        rmSync(folder, { recursive: true });
        cpSync(old, folder, { recursive: true });
      },
      remove: async () => rmSync(root, { recursive: true }),
    };
  }
  if (!postgres) throw new Error(NO_POSTGRES);
  const name = `test_${randomBytes(6).toString('hex')}`;
  const url = new URL(name, postgres).href;
  const drop = (one) => `DROP DATABASE IF EXISTS ${one} WITH (FORCE)`;
  await administer(postgres, `CREATE DATABASE ${name}`);
  return {
    place: { url },
    flags: ['--database', url],
    copy: () => administer(postgres, `CREATE DATABASE ${name}_copy TEMPLATE ${name}`),
    restore: () => administer(postgres, drop(name), `CREATE DATABASE ${name} TEMPLATE ${name}_copy`),
    remove: () => administer(postgres, drop(name), drop(`${name}_copy`)),
  };
}

/** Runs the built command, and resolves to what it printed. */
export const command = async (...args) =>
  (await promisify(execFile)(process.execPath, [MAIN, ...args], { env })).stdout;

/** A real process of the built class server. */
export async function startServer(flags, port = 0) {
  const args = [MAIN, 'serve', '--class', '--json', '--port', String(port), ...flags];
  const child = spawn(process.execPath, args, { env });
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const exited = once(child, 'exit');
  const failed = exited.then(() => Promise.reject(new Error(`The server stopped: ${log}`)));
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), failed]);
  const links = JSON.parse(line);
  const { origin, port: taken } = new URL(links.teacher);
  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    await exited;
  }
  return { links, site: `${origin}/`, port: Number(taken), pid: child.pid, log: () => log, stop };
}

export const keyOfLink = (link) => link.split('#join=')[1];

export const post = (site, body) =>
  fetch(new URL(JOIN_PATH, site), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });

export const tokenFor = async (site, key) => (await (await post(site, { key })).json()).ok.token;

/** A bare socket, with none of the page's manners. It rejects with the server's refusal. */
export async function connect(site, token, hello = {}) {
  const auth = { protocol: PROTOCOL, token, ...hello };
  const socket = io(site, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth,
  });
  const welcome = await new Promise((resolve, reject) => socket.once('welcome', resolve).once('connect_error', reject));
  const send = (name, body = {}) => socket.emitWithAck(name, body);
  async function ask(name, body = {}) {
    const answer = await send(name, body);
    if ('refused' in answer) throw new Error(`${name}: ${answer.refused} ${answer.detail ?? ''}`);
    return answer.ok;
  }
  /** All that it may read, by key. */
  async function pullAll(shelf = 'records') {
    const all = new Map();
    for (let page = { cursor: { seq: 0, scope: '' }, hasMore: true }; page.hasMore;) {
      page = await ask('pull', { shelf, cursor: page.cursor });
      for (const [key, text] of page.entries) all.set(key, text);
    }
    return all;
  }
  return { socket, token, welcome, id: welcome.device.id, send, ask, pullAll };
}
