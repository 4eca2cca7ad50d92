import { expect } from '@playwright/test';
import { saveLesson } from '../../src/progress/lesson-edits';
import { command, ENGINES } from '../support/class-server';
import { device } from '../unit/progress/support';
import { onWifi, test } from './support/classroom';
import { BRIEF, install, openTab, press, storeOf } from './support/desk';
import { expectScreen, onward, ONWARD, openMatchSettings, passGate } from './support/play';
import { word } from './support/words';

const HAND = '.own-hand, .aside, [data-play="token"]';
const CLASS_LIST = 'tests/fixtures/class-lists/en-pasted.txt';

/** Presses each page's onward buttons at random from inside it, until `isDone`. */
async function playAll(pages, isDone) {
  const start = (ONWARD) => {
    window.luck ??= 1;
    window.presser ??= setInterval(() => {
      const buttons = document.body.dataset.screen === 'play' ? document.querySelectorAll(ONWARD) : [];
      window.luck = (window.luck * 48271) % 2147483647;
      buttons[window.luck % buttons.length]?.click();
    }, 10);
  };
  await Promise.all(pages.map((page) => page.evaluate(start, ONWARD)));
  await expect.poll(isDone, { timeout: 240_000, intervals: [50] }).toBe(true);
  await Promise.all(pages.map((page) => page.evaluate(() => (window.presser = void clearInterval(window.presser)))));
}

const shows = (page, selector) => async () => (await page.locator(selector).count()) > 0;

/** Gathers all that a page is sent, and holds back each message, either way, for `line.delay`. */
async function tapLine(page) {
  const line = { delay: 0, heard: [] };
  await page.routeWebSocket(/socket/, (near) => {
    const far = near.connectToServer();
    const passOn = (to) => {
      let queue = Promise.resolve();
      return (message) => {
        const due = new Promise((resolve) => setTimeout(resolve, line.delay));
        queue = queue.then(() => due).then(() => to.send(message));
      };
    };
    const [up, down] = [passOn(far), passOn(near)];
    near.onMessage(up);
    far.onMessage((message) => (line.heard.push(String(message)), down(message)));
  });
  return line;
}

const screensIn = ({ heard }) =>
  heard
    .filter((text) => text.startsWith('42["from-table"'))
    .flatMap((text) => JSON.parse(JSON.parse(text.slice(2))[2]).screen ?? []);

/** A table, and two children who have each tapped it and then their own picture. */
async function tableForTwo(school, [one, two], settings) {
  const [table, ...seats] = await Promise.all([school.device(), school.device(), school.device()]);
  const lines = await Promise.all(seats.map(tapLine));
  await table.goto(onWifi(one.links.tablet, { seats: 'own', players: 'child,child', seed: 2, ...settings }));
  for (const seat of seats) {
    await seat.goto(onWifi(two.links.tablet));
    await onward(seat, 'table').click();
    await onward(seat, 'player').first().click();
    await expect(onward(seat, 'player')).toHaveCount(0);
  }
  for (const page of [table, ...seats]) await expectScreen(page, 'play');
  return { table, seats, lines };
}

async function schoolOn(school, engine) {
  const flags = await school.place(engine);
  await command('class', 'import', CLASS_LIST, ...flags);
  const first = await school.serve(flags);
  return { flags, servers: [first, engine === 'SQLite' ? first : await school.serve(flags)] };
}

async function answersIn(page) {
  const store = await storeOf(page);
  return store.children().flatMap(({ id }) => store.history(id).attempts);
}

// Where there is a PostgreSQL, the table and its seats are on two different server processes.
for (const { engine } of ENGINES.filter(({ skipped }) => !skipped).slice(process.env.TEST_FULL ? 0 : -1))
  test(`on ${engine}, a match on own tablets outlasts reloads and a restart, and shows no secret to another screen`, async ({
    school,
  }) => {
    const { flags, servers } = await schoolOn(school, engine);
    const { table, seats, lines } = await tableForTwo(school, servers, {
      game: 'enchantresses',
      rules: 'mini',
      level: 2,
    });
    const all = [table, ...seats];
    const leaks = [];
    await table.exposeFunction('leak', (markup) => leaks.push(markup));
    const watchTable = (HAND) =>
      new MutationObserver(
        () => document.querySelector(HAND) && window.leak(document.querySelector(HAND).outerHTML),
      ).observe(document, { subtree: true, childList: true });
    await table.addInitScript(watchTable, HAND);
    await table.evaluate(watchTable, HAND);

    await playAll([table], shows(seats[0], '[data-play="roll"]'));
    await playAll(all, async () => (await answersIn(table)).length >= 1);
    await Promise.all([table.reload(), seats[0].reload()]);
    await expect(seats[0].locator('.own-hand')).toBeVisible();
    await playAll(all, async () => (await answersIn(table)).length >= 2);
    const restarting = servers[1].stop('SIGKILL').then(() => school.serve(flags, servers[1].port));
    await playAll(all, shows(table, 'body[data-screen="result"]'));
    await restarting;
    for (const seat of seats) await expectScreen(seat, 'result');

    expect(leaks).toEqual([]);
    for (const [seat, line] of lines.entries()) {
      const screens = screensIn(line);
      expect(screens.filter(({ hand }) => hand?.things.length).length).toBeGreaterThan(5);
      expect(new Set(screens.flatMap(({ view }) => view.controls.map(({ actor }) => actor)))).toEqual(new Set([seat]));
      expect(screens.flatMap(({ view }) => view.board.position.secrets).filter(Boolean)).toEqual([]);
      expect(screens.filter(({ view }) => view.aside && view.seat !== seat)).toEqual([]);
    }
    const answered = screensIn(lines[0])
      .at(-1)
      .view.players.reduce((total, { person }) => total + person.answered, 0);
    const given = await answersIn(table);
    expect(given.map(({ index }) => index).sort((a, b) => a - b)).toEqual([...Array(answered).keys()]);
    expect(new Set(given.map(({ child }) => child)).size).toBe(2);
    const teacher = await school.device();
    await teacher.goto(onWifi(servers[0].links.teacher));
    await expect.poll(() => answersIn(teacher)).toEqual(given);
  });

test('a token is flicked to the table, a slow line takes nothing from the time to call, and a seat can be moved', async ({
  school,
}) => {
  const { servers } = await schoolOn(school, 'SQLite');
  const { table, seats, lines } = await tableForTwo(school, servers, {
    game: 'enchantresses',
    prompts: 'off',
    challenge: 1,
  });
  const [holder, caller] = seats;
  for (const line of lines) line.delay = 300;
  await playAll([table], shows(holder, '[data-play="roll"]'));
  await onward(holder, 'roll').click();
  const token = await onward(holder, 'token').first().boundingBox();
  await expect(holder.locator('[data-resting]')).toHaveCount(0);
  // She calls 0.8 s after she sees the button. That reaches the table 1.4 s after its own second began.
  await caller.evaluate(() => {
    const watcher = new MutationObserver(() => {
      const call = document.querySelector('[data-play="call"]');
      if (call) setTimeout(() => call.click(), 800, watcher.disconnect());
    });
    watcher.observe(document.body, { subtree: true, childList: true });
  });
  await holder.mouse.move(token.x + 20, token.y + 20);
  await holder.mouse.down();
  await holder.mouse.move(token.x + 20, token.y - 60, { steps: 3 });
  await holder.mouse.up();
  await expect(onward(caller, 'token').first()).toBeVisible();

  for (const line of lines) line.delay = 0;
  await openMatchSettings(table);
  await table
    .getByLabel(/^Where/)
    .last()
    .selectOption('On another tablet');
  await expectScreen(caller, 'home');
  await table
    .getByLabel(/^Where/)
    .first()
    .selectOption('At this screen');
  await onward(holder, 'table').click();
  await expect(onward(holder, 'player')).toHaveCount(1);
  await onward(holder, 'player').click();
  await press(table, 'Back');
  await press(table, 'Continue');
  await expect(onward(holder, 'token').first()).toBeVisible();
  await expect(table.locator(HAND)).toHaveCount(0);

  const teacher = await school.device();
  await teacher.goto(onWifi(servers[0].links.teacher));
  await teacher
    .getByLabel(/^Where/)
    .last()
    .selectOption('On the big screen');
  await expectScreen(holder, 'home');
});

test('a child at home plays with an invited guest, who has the board, keeps nothing, and is out when the table closes', async ({
  school,
}) => {
  const { servers } = await schoolOn(school, 'SQLite');
  const [teacher, home, guest] = await Promise.all([school.device(), school.device(), school.device()]);
  await teacher.goto(onWifi(servers[0].links.teacher));
  await teacher.getByLabel('For whom').selectOption({ index: 1 });
  await home.goto(onWifi(await teacher.getByLabel('This family’s link').inputValue()));
  await onward(home, 'game').first().click();
  await press(home, 'With a guest far away');
  await press(home, 'Invite a guest');
  await passGate(home);
  const invitation = await home.getByLabel('The invitation').inputValue();
  await press(home, 'Back');

  await guest.goto(onWifi(invitation));
  await onward(guest, 'player').click();
  await onward(home, 'start').click();
  await playAll([home], shows(guest, '[data-play="roll"]'));
  await guest.reload();
  await expect(guest.locator('.board canvas')).toBeVisible();
  await playAll([home, guest], async () => (await answersIn(teacher)).length > 0);
  expect((await storeOf(guest)).records.allKeys().filter((key) => !/^(device::|preferences)/.test(key))).toEqual([]);

  await press(home, 'Pause');
  await press(home, 'Home');
  await expectScreen(guest, 'home');
  await guest.goto(onWifi(invitation));
  await expect(guest.getByRole('alert')).toContainText('has run out');
});

test('when everyone answers, the board counts the answers without names, and each is recorded once', async ({
  school,
}) => {
  const { servers } = await schoolOn(school, 'SQLite');
  const [board, ...tablets] = await Promise.all([school.device(), school.device(), school.device()]);
  for (const tablet of tablets) await tablet.goto(onWifi(servers[0].links.tablet));
  const store = device();
  saveLesson(store, BRIEF);
  await install(board, store, onWifi(servers[0].site));
  await board.goto(onWifi(servers[0].links.teacher, { seed: 1 }));
  await openTab(board, 'Today');
  await press(board, word('en', 'plan:today.together'));
  await press(board, word('en', 'room:kind.problem'));
  await board.getByLabel(word('en', 'room:kind.activity')).selectOption({ label: 'Under the cap' });
  await board.getByLabel('Everyone answers').check();
  await press(board, word('en', 'room:start'));
  for (const [place, name] of ['Zoë', 'José'].entries())
    await onward(tablets[place], 'player').filter({ hasText: name }).click();
  await playAll([board], shows(tablets[0], '[data-prompt]'));

  await playAll([tablets[0]], async () => (await board.locator('.votes').textContent()) === '1 of 2');
  await Promise.all([board.reload(), tablets[0].reload()]);
  await playAll([tablets[1]], async () => (await board.locator('.votes li i').count()) === 2);
  await expect(board.locator('[data-right]')).toHaveCount(0);
  await expect(tablets[0].getByText('Let’s wait for the others.')).toBeVisible();
  await press(board, word('en', 'room:solve'));
  await expect(board.locator('.votes li[data-right] i')).toHaveCount(2);
  await expect(board.locator('body')).not.toContainText(/Zoë|José/);
  const given = await answersIn(board);
  expect([given.length, new Set(given.map(({ child }) => child)).size]).toEqual([2, 2]);

  // They stay seated for what she puts up next, and a lesson counts as completed for each of them.
  await onward(board, 'next').click();
  await press(board, word('en', 'room:kind.lesson'));
  await board.getByRole('combobox', { name: 'Lesson' }).selectOption({ label: '★ 2. Brief' });
  await board.getByLabel('Everyone answers').check();
  await press(board, word('en', 'room:start'));
  await playAll([board], shows(tablets[1], '[data-prompt]'));
  await press(board, word('en', 'room:solve'));
  await playAll([board], shows(board, '.room-sticker'));
  const records = await storeOf(board);
  const done = records.children().filter(({ id }) => records.completedLessons(id).includes('brief'));
  expect(done.map(({ name }) => name.split(' ')[0]).sort()).toEqual(['José', 'Zoë']);
});
