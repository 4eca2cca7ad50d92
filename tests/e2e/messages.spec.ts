import { readFileSync } from 'node:fs';
import { languageCodes } from '../../scripts/voice/locales';
import { button, frameOf, pageOf, test } from './support/hosts';
import { expectScreen, linkTo, onward, playToResult, settle } from './support/play';
import { expect } from './support/watched';

const ENVELOPE = { source: 'caps-and-cauldrons', version: 1 };
const LESSON = { lesson: 'race-count-on', players: 'child,bot' };
const LISTEN = '<script>heard = []; onmessage = ({ data }) => data.source && heard.push(data)</script>';

const expectGame = (frame, game) => expect(frame.locator('.backdrop')).toHaveCSS('background-image', new RegExp(game));

/** A page on one site that frames the game from another, and a third site's frame beside it. */
async function openHostPage({ page, hostSite }, settings, { sandbox = '', script = '' } = {}) {
  const [game, lms, stranger] = await Promise.all(
    ['games', 'lms', 'stranger'].map((name) => hostSite({ '/index.html': pageOf('') }, `${name}.test`)),
  );
  const link = game.site + linkTo({ host: lms.origin, ...settings });
  lms.files['/index.html'] = pageOf(LISTEN + script + frameOf(link, sandbox) + frameOf(stranger.origin));
  await page.goto(lms.origin);
  const frame = page.frameLocator('iframe').first();
  await frame.locator('body[data-screen]').waitFor();
  return {
    frame,
    heard: async (type) => (await page.evaluate('heard')).filter((message) => !type || message.type === type),
    send: (command, from = page) =>
      from.locator('body').evaluate((_, data) => top[0].postMessage(data, '*'), { ...ENVELOPE, ...command }),
  };
}

test('the host hears that the game is ready, each answer, rising progress and one end', async ({ page, hostSite }) => {
  const { frame, heard } = await openHostPage({ page, hostSite }, LESSON);
  await playToResult(frame);
  await expect.poll(() => heard('completed')).toHaveLength(1);
  const [all, answers, progress, [completed]] = await Promise.all([null, 'answer', 'progress', 'completed'].map(heard));

  expect([all[0], all.at(-1)]).toEqual([{ ...ENVELOPE, type: 'ready' }, completed]);
  expect(new Set(answers.map(({ id }) => id)).size).toBe(answers.length);
  expect(answers[0]).toMatchObject({ ...ENVELOPE, skill: 'order', lesson: LESSON.lesson, state: null });
  expect(completed).toMatchObject({
    answered: answers.length,
    firstTry: answers.filter(({ outcome }) => outcome === 'first-try').length,
  });
  const fractions = progress.map(({ fraction }) => fraction);
  expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

test('the host pauses, resumes, sets the language and loads a lesson, and a stranger cannot', async ({
  page,
  hostSite,
}) => {
  const { frame, heard, send } = await openHostPage({ page, hostSite }, LESSON);
  await settle(frame);
  await send({ type: 'pause' });
  await expect(button(frame, 'Continue')).toBeVisible();

  await send({ type: 'resume' }, page.frameLocator('iframe').last());
  await send({ type: 'setLanguage', language: 'ru' });
  await expect(button(frame, 'Продолжить')).toBeVisible();
  await send({ type: 'resume' });
  await expect(frame.locator('.board')).toBeVisible();

  const own = { ...JSON.parse(readFileSync('lessons/cave-hidden.json', 'utf8')), id: 'our-own' };
  for (const lesson of ['potion-sort', own]) {
    await send({ type: 'loadLesson', lesson });
    await expectGame(frame, lesson.game ?? 'enchantresses');
  }
  expect(await heard('rejected')).toEqual([]);
});

test('a bad command is rejected with its cause, and play goes on', async ({ page, hostSite }) => {
  const { frame, heard, send } = await openHostPage({ page, hostSite }, { ...LESSON, learner: 'pupil-1' });
  const cases = [
    [{ type: 'pause', version: 2 }, '“version” must be 1'],
    [{ type: 'toString' }, 'pause, resume, setLanguage'],
    [{ type: 'setLanguage', language: 'xx' }, languageCodes().join(', ')],
    [{ type: 'loadLesson', lesson: 'chess' }, 'potion-strengths'],
    [{ type: 'loadLesson', lesson: { id: 'a', game: 'chess' } }, 'chess'],
    [{ type: 'restoreLearner', state: '[1,' }, '“state”'],
  ];
  for (const [command] of cases) await send(command);
  await expect
    .poll(() => heard('rejected'))
    .toMatchObject(cases.map(([{ type }, words]) => ({ command: type, reason: expect.stringContaining(words) })));
  await expect(onward(frame, 'start')).toBeVisible();
});

for (const host of [undefined, 'http://other.test']) {
  test(`a page that “host” does not name (${host ?? 'none'}) hears nothing`, async ({ page, hostSite, faults }) => {
    const { frame, heard, send } = await openHostPage({ page, hostSite }, { ...LESSON, host, rounds: 1 });
    await send({ type: 'pause' });
    await playToResult(frame);
    expect(await heard()).toEqual([]);
    // The browser logs each message that it declines to deliver.
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('postMessage')));
  });
}

test('a state that the host has kept sets the levels of the very first lesson in a clean browser', async ({
  page,
  hostSite,
}) => {
  const settings = { ...LESSON, lesson: 'race-sums', learner: 'pupil-1' };
  const lastLevels = async ({ frame, heard }) => {
    await playToResult(frame);
    await expect.poll(() => heard('completed')).toHaveLength(1);
    return (await heard('answer')).map(({ level }) => level);
  };
  const first = await openHostPage({ page, hostSite }, settings);
  const [startingLevel] = await lastLevels(first);
  const [{ state }] = await first.heard('completed');

  // Another port is another origin, with empty storage. The state comes late, when the lesson has begun already.
  const second = await openHostPage({ page, hostSite }, settings);
  await settle(second.frame);
  for (const command of [{ type: 'restoreLearner', state }, { type: 'sync' }]) await second.send(command);
  await expect.poll(() => second.heard('rejected')).toMatchObject([{ command: 'sync' }]);
  // Guessing at random has brought her levels down.
  expect((await lastLevels(second))[0]).toBeLessThan(startingLevel);
});

test('a pause that answers “ready” is not lost while the lesson loads', async ({ page, hostSite }) => {
  const pause = JSON.stringify({ ...ENVELOPE, type: 'pause' });
  const script = `<script>addEventListener('message', (e) => e.data.type === 'ready' && e.source.postMessage(${pause}, '*'))</script>`;
  const { frame } = await openHostPage({ page, hostSite }, LESSON, { script });
  await expect(button(frame, 'Continue')).toBeVisible();
});

test('the example page drives the game through the embed function, and keeps the state', async ({ page, hostSite }) => {
  const { site } = await hostSite();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${site}example/`);
  const frame = page.frameLocator('iframe');
  await expectScreen(frame, 'play');
  await onward(frame, 'start').click();
  await frame.locator('body').evaluate(async () => {
    for (let presses = 0; !parent.document.getElementById('log').textContent.includes('"answer"'); presses++) {
      const buttons = document.querySelectorAll('[data-play]:not(:disabled)');
      buttons[presses % buttons.length]?.click();
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  });
  expect(await page.evaluate(() => localStorage.getItem('caps-and-cauldrons:example-host'))).toMatch(/^\[/);
  await button(page, 'Load another lesson').click();
  await expect(frame.locator('.lesson-intro')).toBeVisible();
  await expect(frame.getByText('Does it belong?').first()).toBeAttached();

  await page.reload();
  await button(page, 'Русский').click();
  await expect(frame.locator('html')).toHaveAttribute('lang', 'ru');
  await expect(page.locator('#log')).not.toContainText('rejected');
});
