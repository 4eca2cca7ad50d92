import fastify from 'fastify';
import { describe } from 'vitest';
import { backupOf } from '../../../src/progress/backup';
import { addClassServer } from '../../../src/server/class-server';
import { addClass } from '../../../src/server/classes';
import { classKeys } from '../../../src/server/links';
import { openDatabase } from '../../../src/server/open-database';
import { connect, ENGINES, newPlace, tokenFor } from '../../support/class-server';
import { device } from '../progress/support';

export function onEachEngine(tests) {
  for (const { engine, skipped } of ENGINES) {
    if (skipped) console.warn(skipped);
    describe.skipIf(skipped)(`on ${engine}`, () => tests(engine));
  }
}

/** The records that `change` makes on an empty device. */
export function entriesMade(change) {
  const store = device();
  change(store);
  return [...backupOf(store)];
}

export const twoChildren = (store) => {
  store.addChild({ avatar: 'fox', name: 'Anna Petrova', group: 'Owls', age: 5 }, 'anna');
  store.addChild({ avatar: 'frog', name: 'Boris Sokolov', group: 'Bees', age: 6 }, 'boris');
};

/** A class server in this process, on real sockets. */
export async function openSchool(engine) {
  const { place, remove } = await newPlace(engine);
  const database = await openDatabase(place);
  const server = fastify();
  await addClassServer(server, database, () => site);
  const site = `${await server.listen({ port: 0, host: '127.0.0.1' })}/`;

  /** `heard` gathers all that the server says to it unasked. */
  async function enter(key) {
    const client = await connect(site, await tokenFor(site, key));
    const heard = [];
    client.socket.onAny((...notice) => heard.push(notice));
    return { ...client, heard };
  }

  /** Anna and Boris, with a device of each role. The home is Anna's, and the guest is invited to the tablet's table. */
  async function newClass() {
    const { id } = await addClass(database.query, 'Owls');
    const keys = await classKeys(database.query, id);
    const [teacher, tablet] = [await enter(keys.teacher), await enter(keys.tablet)];
    await teacher.ask('push', { entries: entriesMade(twoChildren) });
    const homeKeys = await teacher.ask('home-links', { children: ['anna', 'boris'] });
    const table = `${tablet.id}.one`;
    const invitation = await tablet.ask('invite', { table });
    const devices = { teacher, tablet, home: await enter(homeKeys.anna), guest: await enter(invitation.key) };
    return { id, table, devices, ...devices, keys: { ...keys, ...homeKeys, guest: invitation.key } };
  }

  async function close() {
    await server.close();
    await database.close();
    await remove();
  }
  return { site, place, database, enter, newClass, close };
}

/** Runs `act`, and resolves to the names of the devices that were told `notice` because of it. */
export async function whoHears(devices, notice, act) {
  // A reply comes after all that was sent to that socket before it.
  const settle = () => Promise.all(Object.values(devices).map(({ send }) => send('nothing')));
  await settle();
  for (const { heard } of Object.values(devices)) heard.length = 0;
  await act();
  await settle();
  return Object.keys(devices).filter((name) => devices[name].heard.some(([heard]) => heard === notice));
}
