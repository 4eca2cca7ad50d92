import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { connect, post } from '../../support/class-server';
import { openSchool } from './support';

const WORK = {
  'a join': ({ site }, { keys }) => post(site, { key: keys.tablet }),
  'an admission': ({ site }, { tablet }) => connect(site, tablet.token),
  'a request': (_, { tablet }) => tablet.pullAll(),
  'a leaving': async (_, { tablet }) => tablet.socket.disconnect(),
};

test.each(Object.keys(WORK))('stopping waits for %s before it closes the database', async (name) => {
  const school = await openSchool('SQLite');
  const owls = await school.newClass();
  const { database } = school;
  const { query, close } = database;
  let [running, runningAtClose] = [0, null];
  const isBusy = new Promise((resolve) => {
    database.query = async (...args) => {
      resolve(++running);
      await delay(50);
      return query(...args).finally(() => running--);
    };
  });
  database.close = () => ((runningAtClose = running), close());

  // Its connection is cut, so it may get no reply.
  WORK[name](school, owls).catch(() => undefined);
  await isBusy;
  await school.close();
  expect(runningAtClose).toBe(0);
});
