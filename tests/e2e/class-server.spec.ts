// The built command as real processes, with the page's own sync code as their devices. No browser is needed.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createConnection } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test as base } from '@playwright/test';
import { range } from '../../src/core/lists';
import { backupOf } from '../../src/progress/backup';
import { openPostgres } from '../../src/server/postgres';
import { openSqlite } from '../../src/server/sqlite';
import { openClassLink } from '../../src/sync/class-link';
import { askToJoin, takeUp } from '../../src/sync/join';
import { membershipsIn } from '../../src/sync/membership';
import {
  command,
  connect,
  ENGINES,
  keyOfLink,
  newPlace,
  NO_POSTGRES,
  startServer,
  tokenFor,
} from '../support/class-server';
import { attempt, device, mergeInto } from '../unit/progress/support';

const test = base.extend({
  /** Everything that it opens is closed, the last first. */
  // eslint-disable-next-line no-empty-pattern
  async school({}, use) {
    const closers = [];
    const kept = (thing, close) => (closers.unshift(close), thing);
    await use({
      place: (engine) => newPlace(engine).then((made) => kept(made, made.remove)),
      serve: (flags, port) => startServer(flags, port).then((server) => kept(server, server.stop)),
      async enter(link, store = device()) {
        const joined = await askToJoin(link, keyOfLink(link), membershipsIn(store.storage));
        expect(await takeUp(link, store, joined, joined.role)).toBe(null);
        const opened = openClassLink(link, store, membershipsIn(store.storage).at(-1));
        await until(() => opened.hasPulled.value).toBe(true);
        return kept({ store, link: opened }, opened.close);
      },
    });
    for (const close of closers) await close();
  },
});

const until = (read) => expect.poll(read, { intervals: [25] });
const addAnna = ({ store }) => store.addChild({ avatar: 'fox', name: 'Anna Petrova' }, 'anna');
const answersOf = ({ store }) => store.history('anna').attempts.length;

const REFUSE_WRITES = {
  SQLite: [
    "CREATE TRIGGER refuse BEFORE INSERT ON records WHEN NEW.key LIKE '%refused' BEGIN SELECT RAISE(ABORT, 'disk full'); END",
    'DROP TRIGGER refuse',
  ],
  PostgreSQL: [
    "ALTER TABLE records ADD CONSTRAINT refuse CHECK (key NOT LIKE '%refused')",
    'ALTER TABLE records DROP CONSTRAINT refuse',
  ],
};

test('the server stops while a browser holds a spare connection open', async ({ school }) => {
  const server = await school.serve((await school.place('SQLite')).flags);
  const spare = createConnection(server.port, '127.0.0.1').resume();
  await once(spare, 'connect');
  // Connections are accepted in order, so the server has the spare one once it has answered this.
  await fetch(`${server.site}healthz`);
  await Promise.all([server.stop(), once(spare, 'close')]);
  expect(server.log()).toBe('');
});

for (const { engine, skipped } of ENGINES)
  test.describe(`on ${engine}`, () => {
    test.skip(Boolean(skipped), skipped);

    for (const signal of ['SIGKILL', 'SIGTERM'])
      test(`${signal} during writes loses no acknowledged answer, and logs no fault`, async ({ school }) => {
        const { flags } = await school.place(engine);
        const server = await school.serve(flags);
        const teacher = await connect(server.site, await tokenFor(server.site, keyOfLink(server.links.teacher)));
        const made = device();
        addAnna({ store: made });
        await teacher.ask('push', { entries: [...backupOf(made)] });

        const acknowledged = [];
        // A kill comes at once, to catch an answer acknowledged before its commit. A stop lets the next ones queue for theirs.
        const stop = () => (signal === 'SIGKILL' ? server.stop(signal) : delay(20).then(() => server.stop(signal)));
        let stopping;
        async function keepWriting(writer) {
          const tablet = await connect(server.site, await tokenFor(server.site, keyOfLink(server.links.tablet)));
          for (let count = 0; ; count++) {
            const key = `visit:anna:${writer}-${count}`;
            made.addAttempt(attempt('anna', 0, { session: `${writer}-${count}` }));
            await tablet.ask('push', { entries: [[key, made.records.text(key)]] });
            if (acknowledged.push(key) === 100) stopping = stop();
          }
        }
        await Promise.allSettled(range(1, 15).map(keepWriting));
        await stopping;
        expect(server.log()).toBe('');

        const again = await connect((await school.serve(flags)).site, teacher.token);
        const stored = await again.pullAll();
        expect(acknowledged.length).toBeGreaterThanOrEqual(100);
        expect(acknowledged.filter((key) => stored.get(key) !== made.records.text(key))).toEqual([]);
      });

    test('a write that the database refuses stays on the device, and holds up no other', async ({ school }) => {
      const { place, flags } = await school.place(engine);
      const server = await school.serve(flags);
      const [teacher, tablet, other] = await Promise.all(
        ['teacher', 'tablet', 'tablet'].map((role) => school.enter(server.links[role])),
      );
      addAnna(teacher);
      await until(() => tablet.store.children().length).toBe(1);
      const database = place.url ? openPostgres(place.url) : openSqlite(place.folder);
      await database.query(REFUSE_WRITES[engine][0]);

      tablet.store.addAttempt(attempt('anna', 0, { session: 'refused' }));
      other.store.addAttempt(attempt('anna', 0, { session: 'taken' }));
      expect(await tablet.link.sync()).toBe(false);
      await until(() => answersOf(teacher)).toBe(1);
      expect(tablet.link.unsent.value).toBe(1);
      await until(async () => (await teacher.link.ask('overview', {})).devices.some(({ unsent }) => unsent === 1)).toBe(
        true,
      );

      await database.query(REFUSE_WRITES[engine][1]);
      await database.close();
      expect(await tablet.link.sync()).toBe(true);
      await until(() => answersOf(teacher)).toBe(2);
      expect(server.log()).toMatch(/disk full|refuse/);
      expect(server.log()).not.toContain(tablet.link.membership().token);
    });

    test('a server restored from an old copy is refilled, also by devices that it has never met', async ({
      school,
    }) => {
      const { flags, copy, restore } = await school.place(engine);
      await command('class', 'add', 'Owls', ...flags);
      await copy();
      const server = await school.serve(flags);
      const [teacher, tablet] = [await school.enter(server.links.teacher), await school.enter(server.links.tablet)];
      addAnna(teacher);
      await until(() => teacher.link.unsent.value).toBe(0);
      // The teacher never hears of this answer, so only the tablet can bring it back.
      teacher.link.close();
      tablet.store.addAttempt(attempt('anna', 0));
      await until(() => tablet.link.sync().then(() => tablet.link.unsent.value)).toBe(0);

      await server.stop();
      await restore();
      await school.serve(flags, server.port);
      await school.enter(server.links.teacher, teacher.store);
      const colleague = await school.enter(server.links.teacher);
      await until(() => answersOf(colleague)).toBe(1);
      expect(colleague.store.children()[0].name).toBe('Anna Petrova');
    });
  });

test('two processes on one PostgreSQL are one server', async ({ school }) => {
  test.skip(Boolean(ENGINES[1].skipped), NO_POSTGRES);
  const { flags } = await school.place('PostgreSQL');
  const [one, two] = await Promise.all([school.serve(flags), school.serve(flags)]);
  expect(keyOfLink(one.links.teacher)).toBe(keyOfLink(two.links.teacher));
  const teacher = await school.enter(one.links.teacher);
  addAnna(teacher);
  const tablets = await Promise.all([one, two, two].map(({ links }) => school.enter(links.tablet)));
  for (const index of range(0, 19))
    tablets.forEach(({ store }, place) => store.addAttempt(attempt('anna', index, { session: `s${place}` })));
  await until(() => answersOf(teacher)).toBe(60);

  const [, { link }] = tablets;
  const paused = new Promise((resolve) => link.on('pause', resolve));
  await teacher.link.ask('pause', { isPaused: true });
  expect(await paused).toBeGreaterThan(0);
  await teacher.link.ask('remove-device', { device: link.device.value.id });
  await until(() => link.reach.value).toBe('removed');
});

test('the class commands add, list, import and export, and one class never moves into another', async ({ school }) => {
  const { flags } = await school.place('SQLite');
  const run = (...args) => command('class', ...args, ...flags);
  const folder = mkdtempSync(join(tmpdir(), 'caps-and-cauldrons-'));
  const [backup, list, out] = [
    'tests/fixtures/backup-v1.json',
    'tests/fixtures/class-lists/ru-excel-1251.csv',
    join(folder, 'out.json'),
  ];
  const server = await school.serve(flags);
  expect((await fetch(`${server.site}healthz`)).status).toBe(200);
  await run('import', backup);
  const bees = JSON.parse(await run('add', 'Пчёлки', '--json'));
  await run('import', list, '--class', 'пчелки');
  const [links, listed, unnamed, taken] = await Promise.all([
    run('links', 'My class', '--json'),
    run('import', list, '--class', 'Пчёлки').then(() => run('list', '--json')),
    run('export', '--out', out).catch(({ stderr }) => stderr),
    run('add', 'my class').catch(({ stderr }) => stderr),
    run('export', '--out', out, '--class', 'My class'),
  ]);
  expect(JSON.parse(links)).toEqual(server.links);
  expect(unnamed).toContain('name one: My class, Пчёлки');
  expect(taken).toContain('There is already a class');

  const [exported, original] = [device(), device()];
  await mergeInto(exported, readFileSync(out, 'utf8'));
  await mergeInto(original, readFileSync(backup, 'utf8'));
  rmSync(folder, { recursive: true });
  expect(exported.members()).toEqual(original.members());
  for (const { id } of original.members()) expect(exported.history(id)).toEqual(original.history(id));

  const teacher = await school.enter(server.links.teacher);
  expect(teacher.store.members()).toEqual(original.members());
  teacher.link.close();
  const { store } = await school.enter(bees.teacher, teacher.store);
  expect(store.members()).toHaveLength(JSON.parse(listed)[1].children);
  expect(
    store
      .members()
      .map(({ name }) => name)
      .join('\n'),
  ).toBe((await command('check', list)).trim());
});
