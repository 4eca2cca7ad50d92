import { expect } from '@playwright/test';
import { device } from '../unit/progress/support';
import { onWifi, test } from './support/classroom';
import { openTab, press, storedText, storeOf } from './support/desk';
import { expectScreen, onward, passGate, playToPrompt, playToResult, playUntil, STORAGE_PREFIX } from './support/play';

const childNamed = async (page, name) => (await storeOf(page)).members().find((child) => child.name.startsWith(name));
const answersOf = async (page, id) => (await storeOf(page)).history(id).attempts.length;

/** Runs in the page: as Safari before 15.4 does under the page's policy. */
function refuseWebSockets() {
  window.WebSocket = function () {
    throw new DOMException('The operation is insecure.', 'SecurityError');
  };
}

/** A teacher whose browser kept the class before there was a server. */
async function teacherWithClass(school, link) {
  const store = device();
  store.addChild({ avatar: 'fox', name: 'Anna Petrova', age: 6 }, 'anna');
  store.addChild({ avatar: 'frog', name: 'Boris Sokolov', age: 6 }, 'boris');
  const localStorage = store.storage
    .keys()
    .map((key) => ({ name: STORAGE_PREFIX + key, value: store.storage.get(key) }));
  const origins = [{ origin: new URL(onWifi(link)).origin, localStorage }];
  const page = await school.device({ storageState: { cookies: [], origins }, viewport: { width: 400, height: 800 } });
  await page.goto(onWifi(link));
  await expect(page.getByText('Nothing is waiting to be sent.')).toBeVisible();
  return page;
}

test('a tablet with no WebSocket joins by its link, plays in the teacher’s sight, obeys her, and catches up after a restart', async ({
  school,
}) => {
  const flags = await school.place();
  const server = await school.serve(flags);
  const teacher = await teacherWithClass(school, server.links.teacher);
  const tablet = await school.device();
  await tablet.addInitScript(refuseWebSockets);
  await tablet.goto(onWifi(server.links.tablet, { game: 'caps-race', seed: 3, level: 4 }));
  await onward(tablet, 'player').filter({ hasText: 'Anna' }).click();
  expect(await tablet.evaluate(() => [isSecureContext, location.hash])).toEqual([false, '']);
  expect(await storedText(tablet)).not.toMatch(/Petrova|Sokolov/);

  const card = teacher.locator('.classroom-room li');
  await expect(card).toContainText(/Tablet 1.*Anna Petrova/);
  await playToPrompt(tablet);
  const question = await tablet.locator('.caption').textContent();
  await onward(tablet, 'answer').last().click();
  await onward(tablet, 'answer').last().click();
  await expect(card).toContainText(/Stuck: 2 wrong answers in a row.*Answered: \d+, \d+/);
  await expect(card).toContainText(question);

  await press(teacher, 'Pause all tablets');
  await expect(tablet.getByText('Look at your teacher!')).toBeVisible();
  await expect(tablet.getByRole('button')).toHaveCount(0);
  await press(teacher, 'Let them play on');
  await tablet.locator('[data-prompt]').waitFor();

  await server.stop('SIGKILL');
  await playUntil(tablet, '.play:not([data-prompt])');
  expect([await answersOf(tablet, 'anna'), await answersOf(teacher, 'anna')]).toEqual([1, 0]);
  await expect(teacher.getByText('The class server is out of reach.')).toBeVisible();
  await expect(tablet.locator('body')).not.toContainText(/server|network/i);
  await school.serve(flags, server.port);
  await expect.poll(() => answersOf(teacher, 'anna')).toBe(1);

  await press(teacher, 'Another lesson: Anna Petrova');
  const title = (await teacher.getByLabel('Lesson', { exact: false }).locator('option').first().textContent()).replace(
    /^\d+\. /,
    '',
  );
  await press(teacher, 'Send');
  await expect(card).toContainText(title);
  expect((await childNamed(tablet, 'Anna')).nextLesson).not.toBe(null);

  await press(teacher, 'Remove: Tablet 1');
  await press(teacher.getByRole('dialog'), 'Remove');
  await expect.poll(() => storedText(tablet).catch(() => 'Anna')).not.toMatch(/Anna|Boris/);
});

test('a lesson that is sent to a tablet left on a result asks who is there', async ({ school }) => {
  const server = await school.serve(await school.place());
  const teacher = await teacherWithClass(school, server.links.teacher);
  const tablet = await school.device();
  await tablet.goto(onWifi(server.links.tablet, { activity: 'recipe', tasks: 1, seed: 1 }));
  await onward(tablet, 'player').filter({ hasText: 'Anna' }).click();
  await playToResult(tablet);
  await press(teacher, 'Send a lesson');
  await press(teacher, 'Send');
  await expect(onward(tablet, 'player').filter({ hasText: 'Boris' })).toBeVisible();
});

test('a family’s card opens one child, a recording follows her, and a replaced card says so', async ({ school }) => {
  const server = await school.serve(await school.place());
  const teacher = await teacherWithClass(school, server.links.teacher);
  await teacher.getByLabel('For whom').selectOption({ label: 'Anna Petrova' });
  const card = await teacher.getByLabel('This family’s link').inputValue();
  await press(teacher, 'Print the cards');
  await expect(teacher.locator('.family-cards > div')).toHaveText([new RegExp(`^Anna.*${card}$`)]);
  await teacher.keyboard.press('Escape');

  const home = await school.device();
  await home.goto(onWifi(card, { game: 'caps-race', seed: 3 }, 'home.test'));
  await expect(home.getByRole('button', { name: 'New' })).toHaveCount(0);
  await onward(home, 'player').filter({ hasText: 'Anna' }).click();
  await playToPrompt(home);
  await playUntil(home, '.play:not([data-prompt])');
  await expect.poll(() => answersOf(teacher, 'anna')).toBe(1);
  expect(await storedText(home)).not.toMatch(/boris|Petrova/i);

  await press(teacher, 'Replace the link: Anna Petrova');
  await press(teacher.getByRole('dialog'), 'Replace the link');
  await expect(teacher.getByText('The link has been replaced.')).toBeVisible();
  const stranger = await school.device();
  await stranger.goto(onWifi(card));
  await expect(stranger.getByRole('alert')).toContainText('This link has been replaced');

  await openTab(teacher, 'Voice');
  await teacher.locator('input[type=file]').setInputFiles('tests/fixtures/voice-v1.json');
  await expect.poll(() => storedText(teacher)).toContain('voice-stamps');
  await home.goto(onWifi(server.site, { screen: 'adult' }, 'home.test'));
  await expect.poll(() => storedText(home)).toContain('ownVoice\\":true');
  await passGate(home);
  await expect(home.getByRole('navigation').getByRole('button')).toHaveText(['Today', 'Connection', 'Settings']);
});

test('without a class server no sync code is loaded, and a class’s link says what is missing', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('?lang=en');
  await expectScreen(page, 'home');
  expect(asked.filter((url) => /class/.test(url))).toEqual([]);
  await page.goto('?lang=en#join=0123');
  await expect(page.getByRole('alert')).toContainText('There is no class server at this address');
  expect(asked.filter((url) => /assets\/classroom/.test(url))).not.toEqual([]);
});
