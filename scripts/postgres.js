import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

function programs() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  return [...(process.env.PATH ?? '').split(delimiter), ...versions].find((folder) =>
    existsSync(join(folder, 'initdb')),
  );
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts an empty PostgreSQL on loopback, in a temporary folder. Null where it is not installed. */
export async function startPostgres() {
  const bin = programs();
  if (!bin) return null;
  const folder = mkdtempSync(join(tmpdir(), 'caps-and-cauldrons-pg-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (program, ...args) =>
    execFileSync(join(bin, program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  const port = await freePort();
  run('initdb', '--username=test', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  run('pg_ctl', 'start', '--wait', '--log=log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder}`);
  return {
    url: `postgres://test@127.0.0.1:${port}/postgres`,
    folder: join(folder, 'data'),
    stop() {
      run('pg_ctl', 'stop', '--mode=immediate');
      rmSync(folder, { recursive: true });
    },
  };
}
