import { afterAll, beforeAll, expect, test } from 'vitest';
import { nameKey } from '../../../src/audio/recording/keys';
import { KINDS } from '../../../src/progress/kinds';
import { CHILD } from '../../../src/progress/kinds/child';
import { valueOf } from '../../../src/progress/records/format';
import { REQUESTS } from '../../../src/sync/protocol';
import { connect, post } from '../../support/class-server';
import { attempt, visit } from '../progress/support';
import { entriesMade, onEachEngine, openSchool, twoChildren, whoHears } from './support';

const EVERYONE = 'teacher tablet home';
const editable = (fields) => JSON.stringify([1, fields, {}]);
const plan = editable({
  weekdays: [],
  from: '2026-09-01',
  to: '2027-05-31',
  holidays: [],
  age: 5,
  entries: [],
  deleted: false,
});
const played = (child) =>
  new Map(entriesMade((store) => store.addAttempt(attempt(child, 0)))).get(`visit:${child}:sitting001`);

/** A key with CHILD in it, its text, and who may read and write it when it is the home's own child's. */
const RECORDS = [
  ['visit:CHILD:sitting001', played('anna'), 'teacher home', EVERYONE],
  ['check:CHILD:s1', '[1,1788249600,5,2,[],null]', 'teacher home', EVERYONE],
  ['done:CHILD:race-sums', '[1]', EVERYONE, EVERYONE],
  ['recent:CHILD:', '[1,[1788249600,"race-sums"]]', EVERYONE, EVERYONE],
  ['met:CHILD:', '[1,{"race-sums":5}]', EVERYONE, EVERYONE],
  ['garden:CHILD:', editable({ night: true }), EVERYONE, EVERYONE],
  ['finished:CHILD:', '[1,"s1"]', EVERYONE, EVERYONE],
  ['levels:CHILD:', '[1,5,{}]', EVERYONE, 'teacher'],
  ['placement:CHILD:p1', editable({ stamp: 5, estimates: {}, lessons: [], undone: false }), EVERYONE, 'teacher'],
  ['queue:CHILD:', editable({}), EVERYONE, 'teacher'],
  ['routine:CHILD:', editable({ minutes: 10, away: null, team: null }), EVERYONE, 'teacher'],
  ['note:CHILD:n1', editable({ day: '2026-09-01', text: 'Shy', skill: null }), 'teacher', 'teacher'],
  ['homework:CHILD:h1', editable({ lesson: 'race-sums', made: 5 }), 'teacher', 'teacher'],
  ['later-kind:CHILD:', '[1,"new"]', 'teacher', 'teacher'],
  ['lesson::own', editable({ lesson: { id: 'own' }, deleted: false }), EVERYONE, 'teacher'],
  ['plan::owls', plan, EVERYONE, 'teacher'],
  ['plan::bees', plan, 'teacher tablet', 'teacher'],
  ['voice::en/0000abcd', '[1,5,"AAA="]', EVERYONE, 'teacher'],
  [`voice::${nameKey('Anna')}`, '[1,5,"AAA="]', EVERYONE, 'teacher'],
  [`voice::${nameKey('Boris')}`, '[1,5,"AAA="]', 'teacher tablet', 'teacher'],
  ['device:CHILD:levels', '[1,5,{}]', '', ''],
  ['done:guest:race-sums', '[1]', '', ''],
];

/** Who may ask, and a sound body for the asker. */
const ASKS = {
  push: [EVERYONE, () => ({ entries: [] })],
  pull: [EVERYONE, () => ({ shelf: 'records', cursor: { seq: 0, scope: '' } })],
  status: [EVERYONE, () => ({ unsent: 0, playing: null })],
  overview: ['teacher', () => ({})],
  'name-device': ['teacher', (_, { spare }) => ({ device: spare.id, name: 'Blue' })],
  'remove-device': ['teacher', (_, { spare }) => ({ device: spare.id })],
  'home-links': ['teacher', () => ({ children: ['boris'] })],
  'replace-link': ['teacher', () => ({ role: 'home', subject: 'boris' })],
  pause: ['teacher', () => ({ isPaused: false })],
  'send-lesson': ['teacher', () => ({ lesson: 'race-sums', children: null })],
  'show-table': [EVERYONE, ({ id }) => ({ table: `${id}.two`, text: '{}' })],
  invite: [EVERYONE, ({ id }) => ({ table: `${id}.two` })],
  'to-seat': [EVERYONE, ({ id }, { spare }) => ({ table: `${id}.two`, device: spare.id, text: '{}' })],
  'close-table': [EVERYONE, ({ id }) => ({ table: `${id}.two` })],
  'find-tables': ['teacher tablet guest', () => ({})],
  'to-table': ['teacher tablet guest', (_, { table }) => ({ table, text: '{}' })],
};

test('the tables below cover every request and every kind of record', () => {
  expect(Object.keys(ASKS).sort()).toEqual(Object.keys(REQUESTS).sort());
  const tested = ['child', ...RECORDS.map(([key]) => key.split(':')[0])];
  expect(KINDS.map(({ kind }) => kind).filter((kind) => !tested.includes(kind))).toEqual([]);
});

onEachEngine((engine) => {
  let school;
  beforeAll(async () => (school = await openSchool(engine)));
  afterAll(() => school.close());

  async function whoMay(devices, tryIt) {
    const allowed = [];
    for (const [role, device] of Object.entries(devices)) if (await tryIt(device)) allowed.push(role);
    return allowed.join(' ');
  }

  test('each request is carried out for its own roles, and forbidden to the others', async () => {
    const { devices, table, keys } = await school.newClass();
    const spare = await school.enter(keys.tablet);
    for (const [name, [roles, body]] of Object.entries(ASKS)) {
      const allowed = await whoMay(devices, async (device) => {
        const { refused } = await device.send(name, body(device, { table, spare }));
        expect([undefined, 'forbidden'], name).toContain(refused);
        return !refused;
      });
      expect(allowed, name).toBe(roles);
    }
  });

  test('each kind of record is read and written by its own roles, and by no other child’s home', async () => {
    const { devices } = await school.newClass();
    const cases = RECORDS.flatMap(([key, text, ...roles]) => [
      [key.replace('CHILD', 'anna'), text, ...roles],
      ...(key.includes('CHILD')
        ? [[key.replace('CHILD', 'boris'), text, ...roles.map((who) => who.replace(' home', ''))]]
        : []),
    ]);
    const { guest, ...members } = devices;
    for (const [key, text, , writers] of cases) {
      const isTaken = async ({ send }) => (await send('push', { entries: [[key, text]] })).ok?.refused.length === 0;
      expect(await whoMay(devices, isTaken), key).toBe(writers);
    }
    for (const member of Object.values(members))
      member.has = new Map([...(await member.pullAll()), ...(await member.pullAll('voice'))]);
    for (const [key, , readers] of cases) expect(await whoMay(members, ({ has }) => has.has(key)), key).toBe(readers);
    expect(guest.heard).toEqual([]);
    expect(JSON.stringify([...members.home.has, members.home.heard])).not.toMatch(/boris|bees/i);
  });

  test('a tablet gets first names and summaries, and never a surname or an answer', async () => {
    const { teacher, tablet, home } = await school.newClass();
    await home.ask('push', { entries: [['visit:anna:sitting001', played('anna')]] });
    const has = await tablet.pullAll();
    expect([...has.keys()].sort()).toEqual(['child:anna:', 'child:boris:', 'device:anna:class-levels']);
    expect(valueOf(CHILD, 'child:anna:', has.get('child:anna:')).fields.name).toBe('Anna');
    expect(JSON.stringify([...has, tablet.heard, ...(await home.pullAll())])).not.toMatch(/Petrova|Sokolov/);
    expect(JSON.stringify(tablet.heard)).not.toMatch(/visit/);
    expect((await teacher.pullAll()).get('child:anna:')).toContain('Anna Petrova');
  });

  test('a tablet or a home can complete a set lesson, but not add, change, delete or erase a child', async () => {
    const { teacher, tablet, home } = await school.newClass();
    const setLesson = (store) => (twoChildren(store), store.updateChild('anna', { nextLesson: 'race-sums' }));
    const annaAfter = (change) => entriesMade((store) => (setLesson(store), change(store))).slice(0, 1);
    await teacher.ask('push', { entries: entriesMade(setLesson) });
    const before = await teacher.pullAll();
    const tries = [
      annaAfter((store) => store.updateChild('anna', { name: 'Mallory', pinnedLevel: 6, mergedInto: 'boris' })),
      annaAfter((store) => store.updateChild('anna', { deleted: true, nextLesson: null })),
      [['child:anna:', '[1,"erased"]']],
    ];
    for (const device of [tablet, home]) {
      for (const entries of tries)
        expect((await device.ask('push', { entries })).corrections).toEqual([
          ['child:anna:', (await device.pullAll()).get('child:anna:')],
        ]);
      const entries = entriesMade((store) => store.addChild({ avatar: 'cat' }, 'new'));
      expect((await device.ask('push', { entries })).refused).toHaveLength(1);
    }
    expect(await teacher.pullAll()).toEqual(before);

    await tablet.ask('push', {
      entries: annaAfter((store) => store.saveVisit(visit('anna', { lesson: 'race-sums' }))),
    });
    const { fields } = valueOf(CHILD, 'child:anna:', (await teacher.pullAll()).get('child:anna:'));
    expect(fields).toMatchObject({ name: 'Anna Petrova', nextLesson: null });
  });

  // PostgreSQL's adapter has the same rooms, but lets a reply overtake a notice, so there silence would prove nothing.
  test.runIf(engine === 'SQLite')(
    'each notice reaches only those whom it is for, and nobody in another class',
    async () => {
      const [ours, theirs] = [await school.newClass(), await school.newClass()];
      const { teacher, tablet, home, guest, table } = ours;
      const strangers = Object.entries(theirs.devices).map(([role, device]) => [`their ${role}`, device]);
      const all = { ...ours.devices, ...Object.fromEntries(strangers) };
      const homeTable = `${home.id}.one`;
      const text = '{}';
      const cases = [
        [home, 'push', { entries: [['visit:anna:sitting001', played('anna')]] }, 'changes', ['teacher']],
        [home, 'push', { entries: [['done:anna:race-sums', '[1]']] }, 'changed', []],
        [teacher, 'push', { entries: [['plan::owls', plan]] }, 'changed', ['tablet']],
        [tablet, 'status', { unsent: 0, playing: null }, 'status', ['teacher']],
        [teacher, 'overview', {}, 'roll-call', ['teacher', 'tablet', 'home']],
        [teacher, 'pause', { isPaused: true }, 'pause', ['teacher', 'tablet']],
        [teacher, 'send-lesson', { lesson: 'x', children: null }, 'lesson', ['tablet']],
        [guest, 'find-tables', {}, 'who-hosts', ['tablet']],
        [tablet, 'find-tables', {}, 'who-hosts', ['teacher', 'tablet']],
        [tablet, 'show-table', { table, text }, 'table', ['teacher', 'tablet', 'guest']],
        [home, 'show-table', { table: homeTable, text }, 'table', []],
        [teacher, 'show-table', { table, text }, 'table', []],
        [teacher, 'to-seat', { table, device: guest.id, text }, 'from-table', []],
        [guest, 'to-table', { table, text }, 'from-seat', ['tablet']],
        [guest, 'to-table', { table: `${tablet.id}.other`, text }, 'from-seat', []],
        [teacher, 'to-table', { table, text }, 'from-seat', ['tablet']],
        [tablet, 'to-table', { table: homeTable, text }, 'from-seat', []],
        [theirs.tablet, 'to-table', { table, text }, 'from-seat', []],
        ...Object.entries(all).flatMap(([name, { id: device }]) => [
          [
            tablet,
            'to-seat',
            { table, device, text },
            'from-table',
            ['teacher', 'tablet', 'guest'].includes(name) ? [name] : [],
          ],
          [home, 'to-seat', { table: homeTable, device, text }, 'from-table', []],
        ]),
      ];
      for (const [sender, name, body, notice, hearers] of cases)
        expect(await whoHears(all, notice, () => sender.send(name, body)), `${name} ${JSON.stringify(body)}`).toEqual(
          hearers,
        );
    },
  );

  test('a teacher can reach nothing of another class', async () => {
    const [{ teacher }, theirs] = [await school.newClass(), await school.newClass()];
    await theirs.teacher.ask('push', { entries: [['done:anna:secret', '[1]']] });
    expect((await teacher.pullAll()).has('done:anna:secret')).toBe(false);
    expect((await teacher.ask('overview')).devices.map(({ id }) => id)).not.toContain(theirs.tablet.id);
    for (const name of ['name-device', 'remove-device'])
      expect(await teacher.send(name, { device: theirs.tablet.id, name: 'x' })).toEqual({ refused: 'forbidden' });
    for (const name of ['invite', 'close-table'])
      expect(await teacher.send(name, { table: theirs.table })).toEqual({ refused: 'forbidden' });
    await teacher.ask('replace-link', { role: 'home', subject: 'anna' });
    expect((await post(school.site, { key: theirs.keys.anna })).status).toBe(200);
  });

  test('a replaced link lets nobody more in, and those who came by it stay', async () => {
    const { teacher, tablet, keys } = await school.newClass();
    for (const [role, subject, key] of [
      ['tablet', '', keys.tablet],
      ['home', 'anna', keys.anna],
      ['teacher', '', keys.teacher],
    ]) {
      await teacher.ask('replace-link', { role, subject });
      expect(await (await post(school.site, { key })).json()).toEqual({ refused: 'bad-link' });
    }
    expect((await connect(school.site, tablet.token)).id).toBe(tablet.id);
    expect((await school.enter((await teacher.ask('overview')).keys.tablet)).welcome.device.role).toBe('tablet');
  });

  test('a removed device, and a guest whose table has closed, are put out and stay out', async () => {
    const { teacher, tablet, home, guest, table, keys } = await school.newClass();
    const out = [home, guest].map(({ socket }) => new Promise((resolve) => socket.once('disconnect', resolve)));
    await teacher.ask('remove-device', { device: home.id });
    await tablet.ask('close-table', { table });
    await Promise.all(out);
    await expect(connect(school.site, home.token)).rejects.toThrow('removed');
    await expect(connect(school.site, guest.token)).rejects.toThrow('bad-link');
    expect((await post(school.site, { key: keys.guest })).status).toBe(403);
  });

  test('only a token opens a socket: not a key, a made-up token or none', async () => {
    const { tablet, teacher, keys } = await school.newClass();
    const promoted = [teacher.token.split('.')[0], ...tablet.token.split('.').slice(1)].join('.');
    for (const token of [keys.teacher, promoted, `${tablet.token}0`, ''])
      await expect(connect(school.site, token)).rejects.toThrow('bad-link');
    await expect(connect(school.site, undefined)).rejects.toThrow('malformed');
    await expect(connect(school.site, tablet.token, { protocol: 2 })).rejects.toThrow('version');
    expect(JSON.stringify(await school.database.query('SELECT * FROM devices'))).not.toContain(
      tablet.token.split('.')[1],
    );
  });
});
