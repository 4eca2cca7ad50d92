import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { range, sum } from '../../src/core/lists.ts';
import { addClass } from '../../src/server/classes.ts';
import { classKeys } from '../../src/server/links.ts';
import { openDatabase } from '../../src/server/open-database.ts';
import { ATTACHMENTS } from '../../src/server/postgres.ts';
import { askToJoin } from '../../src/sync/join.ts';
import { newPlace, startServer } from '../../tests/support/class-server.ts';

const TICKS_A_SECOND = 100;

const proc = (pid, file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');

/** Seconds of processor time, with those of its children that have ended. It reads Linux's /proc. */
const secondsOf = (pid) => sum(proc(pid, 'stat').split(') ')[1].split(' ').slice(11, 15).map(Number)) / TICKS_A_SECOND;

function databaseSeconds(postgres) {
  if (!postgres) return 0;
  const [pid] = readFileSync(`${postgres.folder}/postmaster.pid`, 'utf8').split('\n');
  return sum([pid, ...proc(pid, `task/${pid}/children`).trim().split(' ')].map(secondsOf));
}

const meterOf = (pids, postgres) => () => {
  const [own, database] = [sum(pids.map(secondsOf)), databaseSeconds(postgres)];
  return () => ({
    cpu: sum(pids.map(secondsOf)) - own,
    databaseCpu: databaseSeconds(postgres) - database,
    megabytes: Math.max(...pids.map((pid) => Number(/VmHWM:\s+(\d+)/.exec(proc(pid, 'status'))[1]) / 1000)),
  });
};

/** The built server: one process on SQLite, or two on `postgres`, which take the devices in turn. */
export async function realSchool(classes, postgres) {
  const { place, flags, remove } = await newPlace(postgres ? 'PostgreSQL' : 'SQLite', postgres?.url);
  const database = await openDatabase(place);
  const [ids, keys] = [[], []];
  for (const number of range(1, classes)) ids.push((await addClass(database.query, `Class ${number}`)).id);
  for (const id of ids) keys.push(await classKeys(database.query, id));
  const servers = await Promise.all((postgres ? [0, 1] : [0]).map(() => startServer(flags)));
  let turn = 0;
  return {
    database,
    ids,
    keys,
    site: servers[0].site,
    async join(number, role) {
      const { site } = servers[turn++ % servers.length];
      return { site, joined: await askToJoin(site, keys[number][role], []) };
    },
    meter: meterOf(
      servers.map(({ pid }) => pid),
      postgres,
    ),
    async close() {
      await Promise.all([database.close(), ...servers.map(({ stop }) => stop())]);
      process.stderr.write(servers.map(({ log }) => log()).join(''));
      await remove();
    },
  };
}

/** As many processes of the bare relay. */
export async function bareSchool(postgres) {
  const { place, remove } = await newPlace(postgres ? 'PostgreSQL' : 'SQLite', postgres?.url);
  const database = await openDatabase(place);
  if (postgres) await database.query(ATTACHMENTS);
  const args = ['scripts/bench/class-relay.js', ...(postgres ? [place.url] : [])];
  const relays = (postgres ? [0, 1] : [0]).map(() =>
    spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] }),
  );
  const sites = await Promise.all(relays.map(async ({ stdout }) => (await once(createInterface(stdout), 'line'))[0]));
  let turn = 0;
  return {
    join: (number, role) => ({
      site: sites[turn++ % sites.length],
      joined: { token: `${role} class-${number}`, classId: String(number), subject: '' },
    }),
    meter: meterOf(
      relays.map(({ pid }) => pid),
      postgres,
    ),
    async close() {
      await Promise.all([database.close(), ...relays.map((relay) => (relay.kill(), once(relay, 'exit')))]);
      await remove();
    },
  };
}
