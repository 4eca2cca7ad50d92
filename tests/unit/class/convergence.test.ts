import { afterAll, beforeAll, expect, test } from 'vitest';
import { range } from '../../../src/core/lists';
import { chance, pick, seededRng } from '../../../src/core/rng';
import { backupOf, backupText } from '../../../src/progress/backup';
import { eraseChildren } from '../../../src/progress/class-edits';
import { editGarden, gardenFields } from '../../../src/progress/garden';
import { admit, join } from '../../../src/server/admission';
import { addClass, beginEra } from '../../../src/server/classes';
import { placeholders } from '../../../src/server/database';
import { keyFor } from '../../../src/server/links';
import { openDatabase } from '../../../src/server/open-database';
import { partyOf, pull } from '../../../src/server/reads';
import { snapshotOf } from '../../../src/server/snapshot';
import { write } from '../../../src/server/writes';
import { memoryStorage } from '../../../src/storage/key-value';
import { openProgress } from '../../../src/storage/open-progress';
import { helloFrom, takeWelcome } from '../../../src/sync/handshake';
import { forget } from '../../../src/sync/leaving';
import { newMembership, saveMemberships, stateOf } from '../../../src/sync/membership';
import { recordShelf } from '../../../src/sync/record-shelf';
import { openReplica } from '../../../src/sync/replica';
import { madeUpResult, playSchoolYear } from '../../../scripts/bench/school-year';
import { newPlace } from '../../support/class-server';
import { attempt, browser, bulkStore, DAY, device, mergeInto, TERM_START, visit } from '../progress/support';
import { onEachEngine, twoChildren } from './support';

const SEEDS = process.env.TEST_FULL ? 100 : 8;
const STEPS = 120;

/** A class whose devices reach the database over a wire that `wire.fate` may spoil. */
async function wiredClass(database) {
  const { id: classId } = await addClass(database.query, 'Owls');
  for (const [role, subject] of [
    ['teacher', ''],
    ['tablet', ''],
    ['home', 'anna'],
  ])
    await keyFor(database.query, { class_id: classId, role, subject });
  /** `late` holds messages that may yet arrive, again or for the first time. */
  const wire = { fate: () => 'arrives', late: [] };
  const devices = [];

  async function serve(row, name, body) {
    if (name === 'pull') return pull(database, row, body);
    const { replies, changes } = await write(database, [
      { classId, party: await partyOf(database.query, row), ...body },
    ]);
    for (const one of devices.filter(({ role }) => role === 'teacher'))
      wire.late.push(() => one.replica.hearChanges(changes.get(classId)));
    return replies[0];
  }

  async function enter(role, store, subject = '') {
    const joined = await join(database, { key: await keyFor(database.query, { class_id: classId, role, subject }) });
    const membership = newMembership(joined, role);
    saveMemberships(store.storage, [membership]);
    const state = stateOf(store.storage, membership);
    const one = { role, store, state, reopen, sync: async () => (await one.replica.pull()) && one.replica.push() };
    /** As a reload does. */
    async function reopen() {
      const { device: row, welcome } = await admit(database, helloFrom(state));
      takeWelcome(state, welcome);
      one.replica = openReplica(store, state, recordShelf(store, subject), async (name, body) => {
        const fate = wire.fate();
        if (fate === 'late' || fate === 'twice') wire.late.push(() => serve(row, name, body));
        const reply = fate === 'lost' || fate === 'late' ? null : await serve(row, name, body);
        if (!reply || fate === 'unanswered') throw new Error(fate);
        return reply;
      });
    }
    await reopen();
    devices.push(one);
    return one;
  }

  /** Returns what puts the class back as it is now. */
  async function copy() {
    const tables = Object.entries({
      classes: 'id',
      past_eras: 'class_id',
      records: 'class_id',
      links: 'class_id',
      devices: 'class_id',
    });
    const rows = await Promise.all(
      tables.map(([table, id]) => database.query(`SELECT * FROM ${table} WHERE ${id} = $1`, [classId])),
    );
    return async () => {
      await database.alone(async (transaction) => {
        for (const [place, [table, id]] of tables.entries()) {
          await transaction.query(`DELETE FROM ${table} WHERE ${id} = $1`, [classId]);
          for (const row of rows[place])
            await transaction.query(
              `INSERT INTO ${table} (${Object.keys(row)}) VALUES ${placeholders([Object.values(row)])}`,
              Object.values(row),
            );
        }
        await beginEra(transaction);
      });
      wire.late.length = 0;
      for (const one of devices) await one.reopen();
    };
  }

  const letTimePass = () =>
    database.query('UPDATE records SET ripe_at = 0 WHERE class_id = $1 AND ripe_at > 0', [classId]);

  async function settle() {
    wire.fate = () => 'arrives';
    for (const one of [...devices, ...devices, ...devices]) {
      await letTimePass();
      expect(await one.sync()).toBe(true);
    }
  }
  return { wire, devices, enter, copy, settle, letTimePass, served: () => snapshotOf(database.query, classId) };
}

const factsOf = (store, ids) =>
  ids.map((id) => [id, store.estimates(id), store.completedLessons(id), gardenFields(store, id)]);

onEachEngine((engine) => {
  let database, remove;
  beforeAll(async () => {
    const made = await newPlace(engine);
    [database, remove] = [await openDatabase(made.place), made.remove];
  });
  afterAll(() => database.close().then(remove));

  test.each(range(1, engine === 'SQLite' ? SEEDS : SEEDS / 4))(
    'with lost, repeated and late messages, wrong clocks and a restored server, every device ends in step (seed %i)',
    async (seed) => {
      const rng = seededRng(seed);
      const { wire, devices, enter, copy, settle, letTimePass, served } = await wiredClass(database);
      let time = TERM_START;
      const clocked = (days) => openProgress(memoryStorage(), () => (time + days * DAY) * 1000);
      const first = await enter('teacher', clocked(0));
      twoChildren(first.store);
      const restores = [await copy()];
      await enter('teacher', clocked(-30));
      for (const days of [400, -20_000]) await enter('tablet', clocked(days));
      const home = await enter('home', clocked(-1), 'anna');
      await settle();
      wire.fate = () => pick(['arrives', 'arrives', 'arrives', 'lost', 'unanswered', 'late', 'twice'], rng);

      const given = [];
      function answer({ store }, child, place) {
        const [session, index] = [`s${place}-${Math.floor(given.length / 10)}`, given.length];
        const at = store.now() / 1000;
        store.saveVisit(visit(child, { session, at, lesson: pick(['a', 'b'], rng), completed: chance(0.3, rng) }));
        store.addAttempt(attempt(child, index, { ...madeUpResult(rng), session, at }));
        given.push({ child, index });
      }
      const edits = (child, step) => [
        { name: `Name${step} Surname` },
        { age: rng.int(4, 7) },
        { nextLesson: pick(['a', 'b'], rng) },
        { mergedInto: child.startsWith('new') ? pick(['boris', null], rng) : null },
      ];

      for (const step of range(1, STEPS)) {
        time += 60;
        if (chance(0.2, rng)) await letTimePass();
        const place = rng.int(0, devices.length - 1);
        const one = devices[place];
        const { store } = one;
        const child = store.children().length > 0 ? pick(store.children(), rng) : null;
        const isTeacher = one.role === 'teacher';
        const roll = rng.int(1, 100);
        if (roll <= 30 && child) answer(one, child.id, place);
        else if (roll <= 35 && child) editGarden(store, child.id, { [`thing:${rng.int(1, 2)}`]: [step, step] });
        else if (roll <= 50 && child && isTeacher)
          store.updateChild(pick(child.ids, rng), pick(edits(child.id, step), rng));
        else if (roll <= 56 && isTeacher) store.addChild({ avatar: 'cat', name: 'New Surname' }, `new${step}`);
        else if (roll <= 58 && child && isTeacher) await eraseChildren(store, [child]);
        else if (roll <= 85) await pick([one.replica.pull, one.replica.push], rng)();
        else if (roll <= 93 && wire.late.length > 0) await wire.late.splice(rng.int(0, wire.late.length - 1), 1)[0]();
        else if (roll <= 96) await one.reopen();
        else if (roll <= 98) restores.push(await copy());
        else await restores.splice(rng.int(0, restores.length - 1))[0]?.();
      }
      await settle();

      const server = await served();
      const ids = server.members().map(({ id }) => id);
      const kept = given.filter(({ child }) => server.members().some((member) => member.ids.includes(child)));
      const stored = ids.flatMap((id) => server.history(id).attempts.map(({ index }) => index));
      expect(stored.sort()).toEqual(kept.map(({ index }) => index).sort());
      for (const { role, store, replica } of devices) {
        const visible = role === 'home' ? ids.filter((id) => id === 'anna') : ids;
        expect(replica.unsent()).toBe(0);
        expect(factsOf(store, visible)).toEqual(factsOf(server, visible));
        const told = server.members().filter(({ id }) => visible.includes(id));
        if (role === 'teacher') expect(backupOf(store)).toEqual(backupOf(server));
        else expect(store.members()).toEqual(told.map((member) => ({ ...member, name: member.name.split(' ')[0] })));
      }
      expect(backupText(home.store)).not.toMatch(/boris|Surname|Petrova/);
    },
  );

  test('a class moves in whole from a browser’s storage and its archive, and comes back at a new address', async () => {
    const { enter, settle } = await wiredClass(database);
    const crowded = () => device(browser(100_000, bulkStore()).tab());
    const [year, old, fresh] = [device(), crowded(), crowded()];
    playSchoolYear(year, 4, 12);
    await mergeInto(old, backupText(year));
    expect(old.archive.isInUse()).toBe(true);
    await enter('teacher', device(old.storage));
    await enter('teacher', fresh);
    const tablet = await enter('tablet', device());
    await settle();
    const ids = year.members().map(({ id }) => id);
    expect([...backupOf(fresh).keys()]).toEqual([...backupOf(year).keys()]);
    for (const { store } of [{ store: fresh }, tablet]) expect(factsOf(store, ids)).toEqual(factsOf(year, ids));
  });

  test('a tablet’s backup does not shorten the teacher’s names, and a child who is only on it stays there', async () => {
    const { enter, settle, served } = await wiredClass(database);
    const [teacher, tablet] = [await enter('teacher', device()), await enter('tablet', device())];
    twoChildren(teacher.store);
    tablet.store.addChild({ avatar: 'cat', name: 'Vera' }, 'vera');
    tablet.store.addAttempt(attempt('vera', 0));
    await settle();
    expect([tablet.replica.unsent(), (await served()).members().length]).toEqual([2, 2]);

    await mergeInto(teacher.store, backupText(tablet.store));
    await settle();
    expect(
      (await served())
        .members()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['Anna Petrova', 'Boris Sokolov', 'Vera']);
    expect(tablet.replica.unsent()).toBe(0);
  });

  test('a removed device forgets the class, and keeps what it has not sent', async () => {
    const { enter, settle } = await wiredClass(database);
    const [teacher, { store, state }] = [await enter('teacher', device()), await enter('tablet', device())];
    twoChildren(teacher.store);
    store.addAttempt(attempt('anna', 0));
    await settle();
    store.addAttempt(attempt('anna', 0, { session: 'unsent' }));
    await forget(store, state.read());
    expect(store.storage.keys().sort()).toEqual(['device::unsent:visit:anna:unsent', 'visit:anna:unsent']);
  });
});
