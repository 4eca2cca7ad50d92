import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { nameKey } from '../../../src/audio/recording/keys';
import { range } from '../../../src/core/lists';
import { backupOf } from '../../../src/progress/backup';
import { admit, join as joinClass } from '../../../src/server/admission';
import { openDatabase } from '../../../src/server/open-database';
import { openPostgres } from '../../../src/server/postgres';
import { allowance } from '../../../src/server/requests';
import { snapshotOf } from '../../../src/server/snapshot';
import { openSqlite } from '../../../src/server/sqlite';
import { refreshSummaries } from '../../../src/server/summaries';
import { write } from '../../../src/server/writes';
import { LIMITS } from '../../../src/sync/limits';
import { isPrivate, keyIn } from '../../../src/sync/links';
import { PROTOCOL, REQUESTS } from '../../../src/sync/protocol';
import { connect, newPlace, post } from '../../support/class-server';
import { attempt, device, mergeInto, TERM_START } from '../progress/support';
import { entriesMade, onEachEngine, openSchool } from './support';

const answers = (child, count, session = 'sitting001', at = TERM_START) =>
  entriesMade((store) =>
    range(0, count - 1).forEach((index) => store.addAttempt(attempt(child, index, { session, at: at + index }))),
  );

test('a link is read as a messenger leaves it', () => {
  expect(['#join=0aF3', '#join=0af3).', '#join%3D0af3', '#other', ''].map(keyIn)).toEqual([
    '0af3',
    '0af3',
    '0af3',
    null,
    null,
  ]);
});

test('an address on the school’s own network is told from one that a home can reach', () => {
  const hosts = [
    '127.0.0.1:4180',
    '192.168.1.5',
    '172.20.0.2',
    'laptop',
    'laptop.local',
    '172.32.0.1',
    'maths.example.org',
  ];
  expect(hosts.map((host) => isPrivate(`http://${host}/`))).toEqual([true, true, true, true, true, false, false]);
});

test('an allowance refuses only the key that has used it up', async () => {
  const spend = allowance(2, 60);
  await spend('one', 2);
  await expect(spend('one')).rejects.toThrow('too-fast');
  await expect(spend('other')).resolves.toBeDefined();
});

onEachEngine((engine) => {
  let school;
  beforeAll(async () => (school = await openSchool(engine)));
  afterAll(() => school.close());

  test('a malformed message is refused by name, and harms no other', async () => {
    const { teacher, tablet } = await school.newClass();
    expect(await teacher.send('drop-tables')).toEqual({ refused: 'unknown' });
    expect(await teacher.send('constructor')).toEqual({ refused: 'unknown' });
    expect(await teacher.send('pause', { isPaused: 'yes' })).toEqual({
      refused: 'malformed',
      detail: 'isPaused: expected boolean',
    });
    teacher.socket.emit('push');
    for (const body of fc.sample(fc.jsonValue(), { seed: 1, numRuns: 12 }))
      for (const name of Object.keys(REQUESTS).filter((one) => !['overview', 'find-tables'].includes(one)))
        expect((await teacher.send(name, body)).refused).toBe('malformed');
    for (const body of ['{', '[]', '{"key":5}', '{"key":"\\u0000"}'])
      expect((await post(school.site, body)).status).toBe(400);

    const bad = [
      ['visit:anna:cut', '[2,null,[', 'damaged'],
      ['visit:anna:later', '[99]', 'damaged'],
      ['done:anna:nul\0', '[1]', 'damaged'],
      ['done:anna:big', `[1,"${'x'.repeat(LIMITS.record)}"]`, 'too-large'],
      ['done:nobody:x', '[1]', 'no-child'],
      ['preferences', '{}', 'forbidden'],
    ];
    const { refused } = await tablet.ask('push', {
      entries: [...bad.map((one) => one.slice(0, 2)), ...answers('anna', 1)],
    });
    expect(new Map(refused)).toEqual(new Map(bad.map(([key, , cause]) => [key, cause])));
    expect([...(await teacher.pullAll()).keys()]).toEqual(['child:anna:', 'child:boris:', 'visit:anna:sitting001']);
  });

  test('past a limit of size or rate one device is refused, and the others go on', async () => {
    const { teacher, tablet, home } = await school.newClass();
    const entries = Array(LIMITS.recordsInPush + 1).fill(['done:anna:x', '[1]']);
    expect((await tablet.send('push', { entries })).refused).toBe('malformed');
    expect((await post(school.site, { key: 'x'.repeat(20_000) })).status).toBe(413);
    await expect(home.send('push', { entries: [['x', 'x'.repeat(LIMITS.messageBytes)]] })).rejects.toThrow(
      'disconnected',
    );
    // Twice the allowance, since a new ten seconds may begin among them.
    const replies = await Promise.all(range(0, 2 * LIMITS.requestsFromDevice).map(() => tablet.send('nothing')));
    expect(replies).toContainEqual({ refused: 'too-fast' });
    expect(await teacher.send('overview')).toHaveProperty('ok');
  });

  test('erasing a child leaves only her mark, and nothing of hers is taken in again', async () => {
    const { id, teacher, tablet, home, keys } = await school.newClass();
    const voice = `voice::${nameKey('Anna')}`;
    await teacher.ask('push', {
      entries: [...answers('anna', 3), [voice, '[1,5,"AAA="]'], ['note:anna:n', '[9,"Unmistakable"]']],
    });
    expect((await tablet.pullAll('voice')).get(voice)).toContain('AAA');
    await tablet.pullAll();
    await teacher.ask('push', {
      entries: [
        ['done:anna:x', '[1]'],
        ['child:anna:', '[1,"erased"]'],
      ],
    });
    expect((await tablet.ask('push', { entries: answers('anna', 4) })).refused).toEqual([]);

    const hers = await school.database.query("SELECT key, text FROM records WHERE class_id = $1 AND child = 'anna'", [
      id,
    ]);
    expect(hers).toEqual([{ key: 'child:anna:', text: '[1,"erased"]' }]);
    expect([...(await home.pullAll())]).toEqual([['child:anna:', '[1,"erased"]']]);
    expect((await tablet.pullAll('voice')).get(voice)).toBe('[1,5,null]');
    expect((await post(school.site, { key: keys.anna })).status).toBe(403);
    const { folder } = school.place;
    for (const file of folder ? readdirSync(folder) : [])
      expect(readFileSync(join(folder, file)).includes('Unmistakable'), file).toBe(false);
  });

  test('a clone is given a token of its own, and a repeated greeting is not taken for one', async () => {
    const { tablet } = await school.newClass();
    const greet = (count, nonce) => connect(school.site, tablet.token, { pass: { count, nonce } });
    for (const same of [await greet(1, 'a'), await greet(1, 'a'), await greet(2, 'b')]) expect(same.id).toBe(tablet.id);
    const clone = await greet(2, 'c');
    expect(clone.welcome.device).toMatchObject({ role: 'tablet', number: 2 });
    expect((await connect(school.site, clone.welcome.token)).id).toBe(clone.id);
  });

  test('the desk hears what a device holds, and remembers it when the device has gone', async () => {
    const { teacher, tablet } = await school.newClass();
    await tablet.ask('status', {
      unsent: 3,
      playing: { children: ['anna'], game: 'caps-race', lesson: null, trouble: null },
    });
    tablet.socket.disconnect();
    const listed = async () => (await teacher.ask('overview')).devices.find(({ id }) => id === tablet.id);
    await expect.poll(listed, { timeout: 30_000 }).toMatchObject({ unsent: 3, wasPlaying: true });
  });

  test('a new answer and its summary read no old session', async () => {
    const { id } = await school.newClass();
    const { database } = school;
    const push = (db, entries) => write(db, [{ classId: id, party: { role: 'tablet' }, entries }]);
    await push(
      database,
      range(1, 20).flatMap((day) => answers('anna', 5, `old${day}`, TERM_START + 100 * day)),
    );
    await refreshSummaries(database, id);
    const read = [];
    const spy = (query) => (sql, values) => query(sql, values).then((rows) => (read.push(...rows), rows));
    const watched = {
      ...database,
      transaction: (work) => database.transaction((inside) => work({ ...inside, query: spy(inside.query) })),
    };
    for (const count of [1, 2]) {
      await push(watched, answers('anna', count, 'new', TERM_START + 9000));
      await refreshSummaries(watched, id);
    }
    expect(new Set(read.map(({ key }) => key).filter((key) => key?.startsWith('visit')))).toEqual(
      new Set(['visit:anna:new']),
    );
  });

  test('a database of version 1 opens whole, with its links and devices; one from a later version is left alone', async () => {
    const { place, remove } = await newPlace(engine);
    const bare = place.url ? openPostgres(place.url) : openSqlite(place.folder);
    const dump = readFileSync('tests/fixtures/class-database-v1.sql', 'utf8');
    for (const statement of dump.split(';\n').slice(0, -1)) await bare.query(statement);
    const database = await openDatabase(place);
    const { device: tablet } = await admit(database, {
      protocol: PROTOCOL,
      token: /^-- A tablet's token: (\S+)/m.exec(dump)[1],
    });
    expect(tablet).toMatchObject({ role: 'tablet', name: 'Blue' });
    expect(await joinClass(database, { key: /^-- The teacher's key: (\S+)/m.exec(dump)[1] })).toMatchObject({
      role: 'teacher',
    });
    const [served, expected] = [await snapshotOf(database.query, tablet.class_id), device()];
    await mergeInto(expected, readFileSync('tests/fixtures/backup-v2.json', 'utf8'));
    expect(served.members()).toEqual(expected.members());
    for (const { id } of expected.members()) expect(served.history(id)).toEqual(expected.history(id));
    expect(backupOf(served).size).toBeGreaterThan(3);

    await bare.query('INSERT INTO migrations (version) VALUES (999)');
    await expect(openDatabase(place)).rejects.toThrow('later version');
    await Promise.all([bare.close(), database.close()]);
    await remove();
  });
});
